import { assetsNamed } from "@casewright/engine/analysis";
import type { Project } from "@casewright/schemas";
import { listAssets, readAsset } from "./assets";
import type { ProjectFiles } from "./project-files";
import { HEAD_FILE, type ProjectPlace } from "./project-layout";

/** All of a project, in whichever form it came. */
export interface ProjectContents extends Project {
  /** Paths under `assets/`. */
  assets: string[];
  readAsset(name: string): Promise<Uint8Array>;
  /** The files that it was read from, whose comments a copy keeps. */
  source?: { head: string; files: ProjectFiles };
}

export async function contentsOf(
  { root, head }: ProjectPlace,
  project: Project,
  files: ProjectFiles,
): Promise<ProjectContents> {
  let assets = (await listAssets(root)).map(({ name }) => name);
  if (head !== HEAD_FILE && assets.length > 0) {
    // A lone file shares its folder with whatever else is there, which must not go out with it.
    const named = assetsNamed(project.scenario);
    assets = assets.filter((name) => named.has(name));
  }
  const source = { head, files };
  return { ...project, assets, readAsset: (name) => readAsset(root, name), source };
}

/** `files` are by their paths under `assets/`. */
export const withAssets = (project: Project, files: Map<string, Uint8Array>): ProjectContents => ({
  ...project,
  assets: [...files.keys()],
  readAsset: async (name) => files.get(name) ?? Promise.reject(new Error(`No asset ${name}`)),
});

export const withoutAssets = (project: Project) => withAssets(project, new Map());
