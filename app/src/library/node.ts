// What `import … from "casewright/node"` gives.
import type { Project } from "@casewright/schemas";
import { importDraft as importFromFile } from "../import";
import { readProject as readFromStore } from "../store/read-project";
import { toFault } from "../store/to-fault";
import { writeProjectFolder } from "../store/write-folder";

export interface ProjectOnDisk extends Project {
  /** Paths under `assets/`. */
  assets: string[];
  readAsset(name: string): Promise<Uint8Array>;
}

/**
 * Reads a project folder, a one-file scenario or a bundle, or rejects with a `Fault`.
 * It may be a draft: see that `checkScenario` finds no errors before compiling it.
 */
export const readProject = (path: string): Promise<ProjectOnDisk> =>
  readFromStore(path).then(
    ({ source, ...project }) => project,
    (error) => Promise.reject(toFault(error)),
  );

/** Reads a Word, PDF, Markdown or text draft as a project, or rejects with a `Fault`. It writes nothing. */
export const importDraft = (path: string): Promise<ProjectOnDisk> => importFromFile(path);

/** Writes a project folder at `path`, which must be new or empty, or rejects with a `Fault`. */
export const writeProject = (path: string, project: ProjectOnDisk): Promise<void> =>
  writeProjectFolder(path, project).catch((error) => Promise.reject(toFault(error)));
