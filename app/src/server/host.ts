import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import type { Secrets } from "../keeper/endpoint-store";

export const PICK_KINDS = ["folder", "project"] as const;
export type PickKind = (typeof PICK_KINDS)[number];

/** What differs between the browser and Electron. */
export interface Host {
  name: "browser" | "electron";
  /** Holds `renderer/` and `player/`. */
  distFolder: string;
  /** The built `jobs/worker.ts`. */
  workerFile?: string;
  samplesFolder: string;
  /** Settings, recent projects, save slots and local history. */
  userDataFolder: string;
  /** Where new projects go by default. */
  projectsFolder: string;
  /** A native dialog; `undefined` if it is cancelled. Without one, the editor shows its own picker. */
  pickPath?(kind: PickKind, startIn: string): Promise<string | undefined>;
  /** Without it, the editor opens the browser's print dialog. */
  printToPdf?(html: string): Promise<Uint8Array>;
  /** Encrypts secrets with the system's key store. Without it, they are kept in a user-only file. */
  secrets?: Secrets;
  /** Told of the settings that the editor reads or changes, so that native menus can follow them. */
  onSettings?(settings: Record<string, unknown>): void;
}

// Both hosts use the same two folders, so that either finds the other's work. `CASEWRIGHT_HOME` moves them.

export const userDataFolder = () =>
  resolve(process.env.CASEWRIGHT_HOME || envPaths("casewright", { suffix: "" }).data);

export function projectsFolder(documents = documentsFolder): string {
  const home = process.env.CASEWRIGHT_HOME;
  return home ? resolve(home, "projects") : join(documents(), "Casewright");
}

export const browserHost = (distFolder: string): Host => ({
  name: "browser",
  distFolder,
  samplesFolder: join(distFolder, "../sample-projects"),
  userDataFolder: userDataFolder(),
  projectsFolder: projectsFolder(),
});

/** OneDrive moves it, and a Linux desktop names it in the user's language. */
function documentsFolder(): string {
  const ask = (program: string, ...args: string[]) =>
    spawnSync(program, args, {
      encoding: "utf8",
      windowsHide: true,
      timeout: 10_000,
    }).stdout?.trim();
  const answer =
    process.platform === "win32"
      ? ask(
          "powershell",
          "-NoProfile",
          "-Command",
          "[Console]::OutputEncoding = [Text.Encoding]::UTF8; [Environment]::GetFolderPath('MyDocuments')",
        )
      : ask("xdg-user-dir", "DOCUMENTS");
  // On macOS it is always here.
  return answer || join(homedir(), "Documents");
}
