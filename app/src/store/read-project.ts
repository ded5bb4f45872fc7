import { LIMITS } from "@casewright/schemas";
import { isBundle, unpackBundle } from "./bundle";
import { contentsOf, type ProjectContents } from "./contents";
import { placeOf, readFiles, valuesOf } from "./project-files";
import { joinFiles } from "./project-layout";
import { readBytes } from "./read-file";

export const readBundleBytes = (path: string) => readBytes(path, LIMITS.unpackedBundleBytes);

/** Reads a project folder, a one-file scenario or a bundle. Its records may have any shape. */
export async function readProject(path: string): Promise<ProjectContents> {
  const place = await placeOf(path);
  if (isBundle(place.head)) return unpackBundle(await readBundleBytes(path), path);
  const files = await readFiles(place);
  return contentsOf(place, joinFiles(place, valuesOf(files)), files);
}
