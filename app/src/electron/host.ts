import { join } from "node:path";
import { Fault } from "@casewright/engine/files";
import { LANGUAGES } from "@casewright/schemas";
import { app, dialog, nativeTheme, safeStorage } from "electron";
import { z } from "zod";
import { type Host, type PickKind, projectsFolder, userDataFolder } from "../server/host";
import { showMenus } from "./menu";
import { chooseLanguage, t } from "./messages";
import { printToPdf } from "./session";
import type { EditorWindow } from "./window";

const Preferences = z.object({
  language: z.enum(LANGUAGES).optional().catch(undefined),
  theme: z.enum(["system", "light", "dark"]).catch("system"),
});

export function desktopHost(editor: () => EditorWindow | undefined): Host {
  const distFolder = join(import.meta.dirname, "..");
  const projects = projectsFolder(() => app.getPath("documents"));
  return {
    name: "electron",
    distFolder,
    workerFile: join(import.meta.dirname, "main-worker.js"),
    // Not in app.asar, where a file's stamp differs at each look and so it never seems to hold still.
    samplesFolder: join(
      app.isPackaged ? process.resourcesPath : join(distFolder, ".."),
      "sample-projects",
    ),
    userDataFolder: userDataFolder(),
    projectsFolder: projects,
    printToPdf,
    async pickPath(kind, startIn) {
      const options = { ...pickOptions(kind), defaultPath: startIn || projects };
      const { filePaths } = await dialog.showOpenDialog((editor() as EditorWindow).frame, options);
      return filePaths[0];
    },
    secrets: { seal, unseal },
    onSettings({ preferences }) {
      const { data } = Preferences.safeParse(preferences);
      if (!data) return;
      nativeTheme.themeSource = data.theme;
      if (chooseLanguage(data.language)) showMenus(editor() as EditorWindow);
    },
  };
}

function pickOptions(kind: PickKind): Electron.OpenDialogOptions {
  if (kind === "folder")
    return { title: t("pickFolder"), properties: ["openDirectory", "createDirectory"] };
  // Only macOS picks files and folders at once. Elsewhere a folder opens by its scenario.json.
  const isMac = process.platform === "darwin";
  return {
    title: t("pickProject"),
    filters: [{ name: t("projectFiles"), extensions: ["json", "zip"] }],
    properties: isMac ? ["openFile", "openDirectory"] : ["openFile"],
  };
}

async function seal(secret: string): Promise<Buffer> {
  if (await safeStorage.isAsyncEncryptionAvailable()) {
    const sealed = await safeStorage.encryptStringAsync(secret);
    // With no keyring, Linux still says yes, and uses a key that is in Chromium's source. Only the tag tells.
    if (process.platform !== "linux" || sealed.toString("latin1", 0, 3) !== "v10") return sealed;
  }
  throw new Fault({
    zh: "系统的钥匙串不可用，密钥没有保存。请解锁钥匙串，或改用环境变量。",
    en: "The system's key store is not available, so the key was not kept. Unlock it, or use the environment.",
  });
}

const unseal = async (sealed: Buffer) => (await safeStorage.decryptStringAsync(sealed)).result;
