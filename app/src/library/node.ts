// What `import … from "casewright/node"` gives.
import type { Project } from "@casewright/schemas";
import { readProject as readFromStore } from "../store/read-project";
import { toFault } from "../store/to-fault";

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
