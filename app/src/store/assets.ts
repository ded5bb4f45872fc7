import { lstat, readdir } from "node:fs/promises";
import { join, parse } from "node:path";
import { toFileName } from "@casewright/engine/files";
import { LIMITS } from "@casewright/schemas";
import { freePath, ifMissing, pathInside, plainStats, staysInside } from "./paths";
import { checkSize, readBytes } from "./read-file";
import { replaceFile } from "./write-file";

/** What file managers leave behind. It is no part of a project or a bundle. */
export const isClutter = (name: string) =>
  /(^|\/)(\.[^/.]|__MACOSX\/|thumbs\.db$|desktop\.ini$)/i.test(name);

const assetPath = (root: string, name: string) => pathInside(root, `assets/${name}`);

/** The plain files under `assets/`, in a fixed order. Links are passed over. */
export async function listAssets(root: string) {
  const top = await pathInside(root, "assets");
  const assets: { name: string; bytes: number }[] = [];
  const walk = async (prefix: string) => {
    for (const entry of (await readdir(join(top, prefix)).catch(ifMissing)) ?? []) {
      const name = prefix + entry;
      if (isClutter(name) || !staysInside(name)) continue;
      // A listing calls every reparse point a link, and so each file under OneDrive.
      const stats = await lstat(join(top, name)).catch(ifMissing);
      if (stats?.isDirectory()) await walk(`${name}/`);
      else if (stats?.isFile()) assets.push({ name, bytes: stats.size });
    }
  };
  await walk("");
  return assets.sort((a, b) => (a.name < b.name ? -1 : 1));
}

export const readAsset = async (root: string, name: string) =>
  readBytes(await assetPath(root, name));

/** Never replaces a file: a different one of the same name gets a number. Returns the name given. */
export async function addAsset(root: string, wanted: string, bytes: Buffer): Promise<string> {
  checkSize(bytes.length, LIMITS.fileBytes, wanted);
  const { name, ext } = parse(wanted);
  const [stem, extension] = [toFileName(name), ext.replace(/[^.\w]/g, "").replace(/\.$/, "")];
  const first = await assetPath(root, stem + extension);
  if ((await plainStats(first))?.isFile() && bytes.equals(await readBytes(first)))
    return stem + extension;
  const path = await freePath(stem, (free) => join(root, "assets", free + extension));
  await replaceFile(path, bytes);
  return parse(path).base;
}
