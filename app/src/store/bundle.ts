import { join, posix } from "node:path";
import { isObject } from "@casewright/engine/draft";
import { Fault, printJson } from "@casewright/engine/files";
import { withTrueFormat } from "@casewright/engine/format";
import { type Localized, Manifest } from "@casewright/schemas";
import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { isClutter } from "./assets";
import type { ProjectContents } from "./contents";
import { leavesProject, sha256, staysInside } from "./paths";
import { type ProjectFile, parseFile, valuesOf } from "./project-files";
import { checkFormat, HEAD_FILE, joinFiles, mainFiles, oneFile } from "./project-layout";
import { checkShape, decodeJson } from "./read-file";
import { isWalkthroughFile, walkthroughFiles } from "./walkthrough-files";
import { type Archive, checkEntries, openZip } from "./zip";

const MANIFEST = "manifest.json";
const ASSETS = "assets/";

export const isBundle = (file: string) => /\.zip$/i.test(file);

/** The same contents give the same bytes, on any machine and at any time. */
export async function packBundle(contents: ProjectContents): Promise<Uint8Array> {
  const { assets } = contents;
  const scenario = withTrueFormat(contents.scenario);
  const encode = (value: unknown) => Buffer.from(printJson(value));
  const files: [string, Uint8Array][] = [[HEAD_FILE, encode(oneFile(scenario))]];
  for (const [name, value] of walkthroughFiles("", contents)) files.push([name, encode(value)]);
  for (const name of assets) files.push([ASSETS + name, await contents.readAsset(name)]);
  files.sort(([a], [b]) => (a < b ? -1 : 1));
  const hashes = Object.fromEntries(files.map(([name, bytes]) => [name, sha256(bytes)]));
  files.unshift([
    MANIFEST,
    encode({ format: scenario.format, id: scenario.id, title: scenario.title, files: hashes }),
  ]);
  checkEntries(
    files.map(([name, bytes]) => [name, bytes.length]),
    scenario.title,
  );

  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [name, bytes] of files) {
    // Pictures and sounds are compressed already.
    const entry = name.startsWith(ASSETS) ? new ZipPassThrough(name) : new ZipDeflate(name);
    // A zip holds local time, so a local date is what is the same in every time zone.
    entry.mtime = new Date(2000, 0, 1, 12);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

/**
 * Reads a bundle, or a project that someone zipped. Every path and size is checked before anything
 * is used, and every hash if there is a manifest. `file` names the zip file in messages.
 */
export async function unpackBundle(bytes: Buffer, file: string): Promise<ProjectContents> {
  let archive = await openZip(bytes, file);
  const [only = "", another] = archive.names;
  if (isBundle(only) && !another) archive = await openZip(await archive.read(only), file);

  const { folder, head } = findHead(archive.names, file);
  const names = archive.names
    .filter((name) => name.startsWith(folder))
    .map((name) => name.slice(folder.length));
  const read = (name: string) => archive.read(folder + name);
  if (names.includes(MANIFEST)) await checkManifest(names, read, file);

  const main = mainFiles(head);
  const files = new Map<string, ProjectFile>();
  for (const name of names.filter((name) => main.includes(name) || isWalkthroughFile(name)))
    files.set(name, parseFile(await read(name), join(file, name)));
  return {
    ...joinFiles({ root: file, head }, valuesOf(files)),
    assets: names
      .filter((name) => name.startsWith(ASSETS))
      .map((name) => name.slice(ASSETS.length)),
    readAsset: (name) => read(ASSETS + name),
    source: { head, files },
  };
}

/** The project may lie in a folder, or be one file of any name. */
function findHead(names: string[], file: string): { folder: string; head: string } {
  const ending = (last: string) => names.filter((name) => posix.basename(name) === last);
  const others = names.filter(
    (name) => /\.json$/i.test(name) && !/(^|\/)walkthroughs\//.test(name),
  );
  const found = [ending(MANIFEST), ending(HEAD_FILE), others].find((list) => list.length > 0) ?? [];
  const depth = (name: string) => name.split("/").length;
  const [first, second] = found.toSorted((a, b) => depth(a) - depth(b));
  if (!first) {
    throw new Fault(
      { zh: "压缩包里没有剧本", en: "there is no scenario in this zip file" },
      { file },
    );
  }
  if (second && depth(second) === depth(first)) {
    throw new Fault(
      {
        zh: `压缩包里不止一个剧本（${first}、${second}）；请先解压，再打开其中一个`,
        en: `this zip file holds more than one scenario (${first}, ${second}); unpack it and open one`,
      },
      { file },
    );
  }
  const name = posix.basename(first);
  return { folder: first.slice(0, -name.length), head: name === MANIFEST ? HEAD_FILE : name };
}

async function checkManifest(names: string[], read: Archive["read"], file: string) {
  const refuse = (name: string, cause: Localized) => new Fault(cause, { file: join(file, name) });
  const manifestFile = join(file, MANIFEST);
  const manifest = decodeJson(await read(MANIFEST), manifestFile);
  if (isObject(manifest)) checkFormat(manifest.format, manifestFile);
  const { files } = checkShape(manifest, Manifest, manifestFile);
  const listed = new Map(Object.entries(files).map(([name, hash]) => [name.normalize(), hash]));
  const present = new Map(names.map((name) => [name.normalize(), name]));
  for (const name of new Set([HEAD_FILE, ...listed.keys(), ...present.keys()])) {
    if (!staysInside(name)) throw leavesProject(name, manifestFile);
    if (name === MANIFEST || isClutter(name)) continue;
    const entry = present.get(name);
    if (!entry)
      throw refuse(name, { zh: "剧本包里缺少这个文件", en: "the bundle lacks this file" });
    if (!listed.has(name)) {
      // A note put in beside the bundle is never read.
      if (!/\.json$/i.test(name) && !name.startsWith(ASSETS)) continue;
      throw refuse(name, {
        zh: `${MANIFEST} 没有列出这个文件`,
        en: `${MANIFEST} does not list this file`,
      });
    }
    if (sha256(await read(entry)) !== listed.get(name)?.toLowerCase()) {
      throw refuse(name, {
        zh: `SHA-256 校验值与 ${MANIFEST} 不符：文件在打包后被改动或损坏了。如果是你改的，请解压后打开那个文件夹`,
        en: `its SHA-256 hash is not the one in ${MANIFEST}: it was changed or damaged after packing. If you changed it, unpack it and open the folder`,
      });
    }
  }
}
