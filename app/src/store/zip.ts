/** Reads zip files as Windows, macOS and the usual archivers write them. */
import { isUtf8 } from "node:buffer";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { Fault } from "@casewright/engine/files";
import { LIMITS } from "@casewright/schemas";
import { type Entry, fromBufferPromise } from "yauzl";
import { isClutter } from "./assets";
import { leavesProject, staysInside } from "./paths";
import { checkSize } from "./read-file";

export interface Archive {
  /** Its files, sorted, less what file managers add. */
  names: string[];
  read(name: string): Promise<Buffer>;
}

/** Checks every path and size first. `file` names it in messages. */
export async function openZip(bytes: Buffer, file: string): Promise<Archive> {
  const damaged = (error: unknown): never => {
    if (error instanceof Fault) throw error;
    const detail = (error as Error).message;
    throw new Fault(
      {
        zh: `文件已损坏，或不是 zip 文件（${detail}）`,
        en: `the file is damaged, or is not a zip file (${detail})`,
      },
      { file },
    );
  };
  const options = { decodeStrings: false, lazyEntries: true };
  const zip = await fromBufferPromise(bytes, options).catch(damaged);
  checkEntryCount(zip.entryCount, file);
  const entries = await listEntries(zip.eachEntry(), file).catch(damaged);
  return {
    names: [...entries.keys()].sort(),
    // The stream fails as soon as an entry outgrows the size that it declared.
    read: (name) =>
      zip
        .openReadStreamPromise(entries.get(name) as Entry)
        .then(buffer)
        .catch(damaged),
  };
}

const UNICODE_NAME_FIELD = 0x7075;

/** Chinese Windows writes names in GBK, and some archivers add the Unicode name in a field. */
function nameOf({ fileNameRaw, extraFields }: Entry): string {
  const unicode = extraFields.find(({ id }) => id === UNICODE_NAME_FIELD)?.data.subarray(5);
  const raw = unicode?.length ? unicode : fileNameRaw;
  const name = new TextDecoder(isUtf8(raw) ? "utf-8" : "gb18030").decode(raw);
  return name.replaceAll("\\", "/").replace(/^\.\//, "");
}

async function listEntries(all: AsyncIterable<Entry>, file: string): Promise<Map<string, Entry>> {
  const entries: [string, Entry][] = [];
  for await (const entry of all) {
    const name = nameOf(entry);
    if (name === "" || isClutter(name)) continue;
    const isLink = ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
    if (isLink || !staysInside(name.replace(/\/$/, ""))) throw leavesProject(name, file);
    if (entry.isEncrypted()) {
      throw new Fault(
        {
          zh: "压缩包设了密码；请先解压，再打开里面的内容",
          en: "this zip file has a password; unpack it and open what is inside",
        },
        { file },
      );
    }
    if (!name.endsWith("/")) entries.push([name, entry]);
  }
  checkEntries(
    entries.map(([name, entry]) => [name, entry.uncompressedSize]),
    file,
  );
  return new Map(entries);
}

/** Run on packing too, so that no bundle is written that would then be refused. */
export function checkEntries(sizes: [name: string, bytes: number][], file: string): void {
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
  checkSize(total(sizes.filter(([name]) => /\.json$/i.test(name))), LIMITS.fileBytes, file);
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
