/** What an export may be written over. */
import { realpath, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Fault, isObject } from "@casewright/engine/files";
import { LIMITS } from "@casewright/schemas";
import { strFromU8, unzipSync } from "fflate";
import { MANIFEST } from "../store/bundle";
import { ifMissing } from "../store/paths";
import { placeOf } from "../store/project-files";
import { mainFiles } from "../store/project-layout";
import { decodeJson, readBytes } from "../store/read-file";
import { readBundleBytes } from "../store/read-project";
import type { FileFormatName } from "./formats";
import { isSigned } from "./signature";

/** Also refuses the names that the project would take for its own, had it such a file. */
export async function refuseOwnFile(source: string, out: string): Promise<void> {
  const { root, head } = await placeOf(source);
  const folder = await realpath(dirname(out)).catch(() => dirname(out));
  const target = await realpath(out).catch(() => join(folder, basename(out)));
  const own = [...mainFiles(head), "assets", "walkthroughs"].map((name) => join(root, name));
  if (folder !== join(root, "walkthroughs") && !own.includes(target)) return;
  throw new Fault(
    {
      zh: "这是项目自己的文件，请导出到别处",
      en: "this is one of the project's own files; export somewhere else",
    },
    { file: out },
  );
}

/** Refuses an existing file, unless it is empty or an earlier export. `id` is the scenario's. */
export async function refuseUnrelatedFile(out: string, to: FileFormatName, id: string) {
  const existing = await stat(out).catch(ifMissing);
  if (!existing?.isFile() || existing.size === 0) return;
  if (await isEarlierExport(out, to, id).catch(() => false)) return;
  throw new Fault(
    {
      zh: "这个文件已经存在，而且不是以前的导出，没有覆盖它。请换一个名称，或加上 --force",
      en: "this file exists and is not an earlier export, so it was left as it is; choose another name, or add --force",
    },
    { file: out },
  );
}

/**
 * A game, book or map can be made again, whichever scenario it is of. A bundle or a JSON file may be
 * the only copy of its scenario, so only the same form of the same scenario replaces it.
 */
async function isEarlierExport(file: string, to: FileFormatName, id: string): Promise<boolean> {
  if (to === "json") {
    const value = decodeJson(await readBytes(file), file);
    // With no table, it is the head of a project folder.
    return isObject(value) && value.id === id && "locations" in value;
  }
  const bytes = await readBundleBytes(file);
  if (to === "bundle") return JSON.parse(textInZip(bytes, MANIFEST)).id === id;
  // A word processor puts its user's name here, so a book that was edited is kept.
  const untouched = "<cp:lastModifiedBy>Casewright<";
  return (
    isSigned(bytes.toString("utf8", 0, 2 ** 16)) ||
    textInZip(bytes, "docProps/core.xml").includes(untouched)
  );
}

function textInZip(zip: Uint8Array, name: string): string {
  const files = unzipSync(zip, {
    filter: (entry) => entry.name === name && entry.originalSize <= LIMITS.fileBytes,
  });
  return strFromU8(files[name] ?? new Uint8Array());
}
