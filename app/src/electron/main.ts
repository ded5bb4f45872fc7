import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { faultText } from "@casewright/engine/files";
import { app, dialog } from "electron";
import { createBackend } from "../server/backend";
import { createHandler } from "../server/handler";
import { toFault } from "../store/to-fault";
import { desktopHost } from "./host";
import { pathInArguments } from "./launch-path";
import { showMenus } from "./menu";
import { language, t } from "./messages";
import { registerScheme, serveEditor } from "./session";
import { EditorWindow } from "./window";

const launchPath = pathInArguments(process.argv, process.defaultApp, process.cwd());

/** What to open first. macOS names it by an event, before there is a window. */
let firstPath = launchPath;
let editor: EditorWindow | undefined;
const host = desktopHost(() => editor);

function open(path: string | undefined): void {
  if (editor) void editor.open(path);
  else firstPath = path ?? firstPath;
}

const showFailure = (error: unknown) =>
  dialog.showErrorBox(t("cannotOpen"), faultText(toFault(error).data, language()));

/** Where the system forbids the sandbox, an AppImage's launcher turns it off without a word. */
async function mayStart(): Promise<boolean> {
  if (!app.isPackaged || !app.commandLine.hasSwitch("no-sandbox")) return true;
  const { response } = await dialog.showMessageBox({
    type: "warning",
    message: t("noSandbox"),
    detail: t("noSandboxDetail"),
    buttons: [t("quit"), t("runAnyway")],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}

async function start(): Promise<void> {
  if (!(await mayStart())) return app.quit();
  const backend = createBackend(host);
  serveEditor(createHandler(backend).fetch);
  // Another may be named while one is being opened.
  while (firstPath !== undefined) {
    const path = firstPath;
    firstPath = undefined;
    try {
      backend.given = await backend.workspace.openOrBegin(path, language());
    } catch (error) {
      showFailure(error);
    }
  }
  editor = new EditorWindow();
  showMenus(editor);
}

// The single-instance lock is held on this folder, so each CASEWRIGHT_HOME has a lock of its own.
const chromiumData = join(host.userDataFolder, "desktop");
mkdirSync(chromiumData, { recursive: true });
app.setName("Casewright");
app.setPath("userData", chromiumData);

// Chromium reorders a second launch's arguments, so its path travels apart from them.
if (app.requestSingleInstanceLock({ path: launchPath ?? null })) {
  registerScheme();
  app.on("second-instance", (_event, _arguments, _folder, data) =>
    open((data as { path: string | null }).path ?? undefined),
  );
  app.on("open-file", (event, path) => {
    event.preventDefault();
    open(path);
  });
  // On macOS too: closing the window is also how a quit goes on once the work is saved.
  app.on("window-all-closed", () => app.quit());
  // Not awaited, since Electron does not become ready until this module has finished.
  app
    .whenReady()
    .then(start)
    .catch((error) => {
      showFailure(error);
      app.exit(1);
    });
} else app.quit();
