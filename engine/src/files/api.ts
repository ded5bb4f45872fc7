import type { Project } from "@casewright/schemas";
import type { Delta } from "./delta";
import type { FaultData } from "./fault";

/** A project that the user has opened. Only these can be reached through the API. */
export interface ProjectInfo {
  id: string;
  path: string;
  /** The bundle or uploaded file that the user opened, if `path` is its working copy. */
  copyOf?: string;
}

export interface StartInfo {
  host: "browser" | "electron";
  /** Whether the host has file dialogs of its own. */
  nativePicker: boolean;
  /** Where new projects go by default. */
  projectsFolder: string;
  /** The project named at launch. */
  given?: ProjectInfo;
}

export interface RecentProject {
  path: string;
  title: string;
  openedAt: number;
  missing?: boolean;
}

export interface Sample {
  name: string;
  title: string;
  intro?: string;
  locations: number;
  facts: number;
  endings: number;
}

export type PickKind = "folder" | "project";

export interface FolderListing {
  path: string;
  parent?: string;
  isProject: boolean;
  entries: { name: string; path: string; kind: "folder" | "project" | "json" | "bundle" }[];
  /** The home folder, the projects folder and the drives. */
  shortcuts: { name: string; path: string }[];
}

export interface Asset {
  /** Its path under `assets/`, with forward slashes. */
  name: string;
  bytes: number;
}

export interface Unreadable {
  fault: FaultData;
  /** The project's own name for the file, if editing its text can mend it. */
  mend?: string;
}

/** What is on disk now. `project` is left out if the caller has this revision already. */
export type DiskState = { revision: string; project?: Project } | Unreadable;

export interface SaveRequest {
  /** The revision that `delta` starts from. */
  revision: string;
  delta: Delta;
}

/** `stale`: the disk has changed since that revision, and nothing was written. */
export type SaveResult = { revision: string } | { stale: true };

export const VERSION_REASONS = [
  "opened",
  "periodic",
  "outside",
  "conflict-mine",
  "conflict-theirs",
  "restore",
  "sweeping",
  "manual",
] as const;
export type VersionReason = (typeof VERSION_REASONS)[number];

/** An entry of a project's local history. */
export interface Version {
  name: string;
  time: number;
  reason: VersionReason;
  bytes: number;
}

export interface SaveSlot {
  name: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The save's own `turn`. */
  turn?: number;
}
