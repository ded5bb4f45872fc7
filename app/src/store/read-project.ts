import { assetsNamed } from "@casewright/engine/analysis";
import { LIMITS, type Project } from "@casewright/schemas";
import { listAssets, readAsset } from "./assets";
import { unpackBundle } from "./bundle";
import { placeOf, readFiles, valuesOf } from "./project-files";
import { HEAD_FILE, joinFiles, type ProjectPlace } from "./project-layout";
import { readBytes } from "./read-file";

export interface ProjectContents extends Project {
  /** Paths under `assets/`. */
  assets: string[];
  readAsset(name: string): Promise<Uint8Array>;
}

export const isBundle = (file: string) => /\.zip$/i.test(file);

export const readBundleBytes = (path: string) => readBytes(path, LIMITS.unpackedBundleBytes);

/** Reads a project folder, a one-file scenario or a bundle. Its records may have any shape. */
export async function readProject(path: string): Promise<ProjectContents> {
  const place = await placeOf(path);
  if (isBundle(place.head)) return unpackBundle(await readBundleBytes(path), path);
  return withAssets(place, joinFiles(place, valuesOf(await readFiles(place))));
}

export async function withAssets(
  { root, head }: ProjectPlace,
  project: Project,
): Promise<ProjectContents> {
  let assets = (await listAssets(root)).map(({ name }) => name);
  if (head !== HEAD_FILE && assets.length > 0) {
    // A lone file shares its folder with whatever else is there, which must not go out with it.
    const named = assetsNamed(project.scenario);
    assets = assets.filter((name) => named.has(name));
  }
  return { ...project, assets, readAsset: (name) => readAsset(root, name) };
}

export const withoutAssets = (project: Project): ProjectContents => ({
  ...project,
  assets: [],
  readAsset: (name) => Promise.reject(new Error(`No asset ${name}`)),
});
