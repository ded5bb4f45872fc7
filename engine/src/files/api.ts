import type { Language, Project } from "@casewright/schemas";
import type { Delta } from "./delta";

/** A project that the user has opened. Only these can be reached through the API. */
export interface ProjectInfo {
  id: string;
  path: string;
  form: "folder" | "file";
}

export interface Asset {
  /** Its path under `assets/`, with forward slashes. */
  name: string;
  bytes: number;
}

export interface ProjectSnapshot {
  revision: string;
  project: Project;
}

export interface SaveRequest {
  /** The revision that `delta` starts from. */
  revision: string;
  delta: Delta;
}

export interface SaveSlot {
  name: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The save's own `turn`. */
  turn?: number;
}

/** Kept in user data. Features add keys of their own. */
export interface Settings {
  language?: Language;
  [key: string]: unknown;
}
