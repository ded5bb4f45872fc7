import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { PickKind } from "@casewright/engine/files";
import envPaths from "env-paths";

/** What differs between the browser and Electron. */
export interface Host {
  name: "browser" | "electron";
  /** Holds `renderer/` and `player/`. */
  distFolder: string;
  samplesFolder: string;
  /** Settings, recent projects, save slots and local history. */
  userDataFolder: string;
  /** Where new projects go by default. */
  projectsFolder: string;
  /** A native dialog; `undefined` if it is cancelled. Without one, the editor shows its own picker. */
  pickPath?(kind: PickKind, startIn: string): Promise<string | undefined>;
  /** Encrypts secrets with the system's key store. Without it, they are kept in a user-only file. */
  secrets?: { seal(secret: string): Promise<Buffer>; unseal(sealed: Buffer): Promise<string> };
  /** Told of the settings that the editor reads or changes, so that native menus can follow them. */
  onSettings?(settings: Record<string, unknown>): void;
}

/** The same for both hosts, so that either finds the other's work. `CASEWRIGHT_HOME` moves both. */
export function userFolders(): Pick<Host, "userDataFolder" | "projectsFolder"> {
  const home = process.env.CASEWRIGHT_HOME;
  if (home) return { userDataFolder: resolve(home), projectsFolder: resolve(home, "projects") };
  const documents = ["Documents", "文档"].map((name) => join(homedir(), name)).find(existsSync);
  return {
    userDataFolder: envPaths("casewright", { suffix: "" }).data,
    projectsFolder: join(documents ?? homedir(), "Casewright"),
  };
}
