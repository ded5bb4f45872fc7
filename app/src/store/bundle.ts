import { createHash } from "node:crypto";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { Fault, isObject, printJson } from "@casewright/engine/files";
import { FORMAT, LIMITS, type Localized, Manifest } from "@casewright/schemas";
import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { isClutter } from "./assets";
import { leavesProject, sha256, staysInside } from "./paths";
import {
  checkFormat,
  HEAD_FILE,
  isWalkthroughFile,
  joinFiles,
  oneFile,
  walkthroughFiles,
} from "./project-layout";
import { checkShape, checkSize, decodeJson } from "./read-file";
import type { ProjectContents } from "./read-project";

export const MANIFEST = "manifest.json";
const ASSETS = "assets/";

/** The same contents give the same bytes, on any machine and at any time. */
export async function packBundle(contents: ProjectContents): Promise<Uint8Array> {
  const { scenario, assets } = contents;
  const encode = (value: unknown) => Buffer.from(printJson(value));
  const files: [string, Uint8Array][] = [[HEAD_FILE, encode(oneFile(scenario))]];
  for (const [name, value] of walkthroughFiles(contents)) files.push([name, encode(value)]);
  for (const name of assets) files.push([ASSETS + name, await contents.readAsset(name)]);
  files.sort(([a], [b]) => (a < b ? -1 : 1));
  const hashes = Object.fromEntries(files.map(([name, bytes]) => [name, sha256(bytes)]));
  files.unshift([
    MANIFEST,
    encode({ format: FORMAT, id: scenario.id, title: scenario.title, files: hashes }),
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

/** Run on packing too, so that no bundle is written that would then be refused. */
function checkEntries(sizes: [name: string, bytes: number][], file: string): void {
  checkEntryCount(sizes.length, file);
  const folded = new Set<string>();
  for (const [name] of sizes) {
    // Windows and macOS would unpack these two as one file.
    if (folded.has(name.toLowerCase())) {
      throw new Fault(
        {
          zh: "剧本包里不能有两个同名的文件（不分大小写）",
          en: "a bundle cannot hold two files of this name, whatever their case",
        },
        { file: join(file, name) },
      );
    }
    folded.add(name.toLowerCase());
  }
  const total = (part: typeof sizes) => part.reduce((sum, [, bytes]) => sum + bytes, 0);
  checkSize(total(sizes), LIMITS.unpackedBundleBytes, file);
  for (const [name, bytes] of sizes) checkSize(bytes, LIMITS.fileBytes, join(file, name));
  checkSize(total(sizes.filter(([name]) => !name.startsWith(ASSETS))), LIMITS.fileBytes, file);
}

function checkEntryCount(count: number, file: string): void {
  if (count <= LIMITS.bundleEntries) return;
  const most = LIMITS.bundleEntries;
  throw new Fault(
    {
      zh: `剧本包里的文件超过了 ${most} 个的上限`,
      en: `more files than a bundle's limit of ${most}`,
    },
    { file },
  );
}

/** Checks every path, size and hash before anything is used. `file` names the bundle in messages. */
export async function unpackBundle(bytes: Buffer, file: string): Promise<ProjectContents> {
  try {
    return await unpack(
      await fromBufferPromise(bytes, { decodeStrings: false, lazyEntries: true }),
      file,
    );
  } catch (error) {
    if (error instanceof Fault) throw error;
    const detail = (error as Error).message;
    throw new Fault(
      {
        zh: `剧本包已损坏，或不是 zip 文件（${detail}）`,
        en: `the bundle is damaged, or is not a zip file (${detail})`,
      },
      { file },
    );
  }
}

async function unpack(zip: ZipFile, file: string): Promise<ProjectContents> {
  const entries = await listEntries(zip, file);
  const refuse = (name: string, cause: Localized) => new Fault(cause, { file: join(file, name) });
  const open = (name: string) => {
    const entry = entries.get(name);
    if (!entry)
      throw refuse(name, { zh: "剧本包里缺少这个文件", en: "the bundle lacks this file" });
    // The stream fails as soon as an entry outgrows the size that it declared.
    return zip.openReadStreamPromise(entry);
  };
  const read = async (name: string) => buffer(await open(name));
  const readJson = async (name: string) => decodeJson(await read(name), join(file, name));

  const manifest = await readJson(MANIFEST);
  if (isObject(manifest)) checkFormat(manifest.format, join(file, MANIFEST));
  const listed = new Map(
    Object.entries(checkShape(manifest, Manifest, join(file, MANIFEST)).files),
  );
  for (const name of new Set([HEAD_FILE, ...listed.keys(), ...entries.keys()])) {
    if (!staysInside(name)) throw leavesProject(name, join(file, MANIFEST));
    if (name === MANIFEST || isClutter(name)) continue;
    const hash = createHash("sha256");
    for await (const chunk of await open(name)) hash.update(chunk);
    if (!listed.has(name)) {
      throw refuse(name, {
        zh: `${MANIFEST} 没有列出这个文件`,
        en: `${MANIFEST} does not list this file`,
      });
    }
    if (hash.digest("hex") !== listed.get(name)?.toLowerCase()) {
      throw refuse(name, {
        zh: `SHA-256 校验值与 ${MANIFEST} 不符：文件在打包后被改动或损坏了`,
        en: `its SHA-256 hash is not the one in ${MANIFEST}: it was changed or damaged after packing`,
      });
    }
  }

  const names = [...entries.keys()].sort();
  const values = new Map<string, unknown>();
  for (const name of [HEAD_FILE, ...names.filter(isWalkthroughFile)])
    values.set(name, await readJson(name));
  return {
    ...joinFiles({ root: file, head: HEAD_FILE }, values),
    assets: names
      .filter((name) => name.startsWith(ASSETS))
      .map((name) => name.slice(ASSETS.length)),
    readAsset: (name) => read(ASSETS + name),
  };
}

async function listEntries(zip: ZipFile, file: string): Promise<Map<string, Entry>> {
  checkEntryCount(zip.entryCount, file);
  const entries: [string, Entry][] = [];
  for await (const entry of zip.eachEntry()) {
    const name = entry.fileNameRaw.toString();
    const isLink = ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
    if (isLink || !staysInside(name.replace(/\/$/, ""))) throw leavesProject(name, file);
    if (!name.endsWith("/") && !isClutter(name)) entries.push([name, entry]);
  }
  checkEntries(
    entries.map(([name, entry]) => [name, entry.uncompressedSize]),
    file,
  );
  return new Map(entries);
}
