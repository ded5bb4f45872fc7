import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Fault, parseJson, printJson, rewriteJson, sameJson } from "@casewright/engine/files";
import { LIMITS, type Project } from "@casewright/schemas";
import { ifMissing, pathInside, plainStats, sha256 } from "./paths";
import {
  HEAD_FILE,
  isWalkthroughFile,
  mainFiles,
  type ProjectPlace,
  splitIntoFiles,
} from "./project-layout";
import { checkSize, decodeText, readBytes } from "./read-file";
import { finishSaves } from "./transaction";

export interface ProjectFile {
  /** Tells cheaply that the file has not changed. Absent until it has been read back. */
  stamp?: string;
  hash: string;
  text: string;
  value: unknown;
}

/** A project's JSON files, by path from its root. */
export type ProjectFiles = ReadonlyMap<string, ProjectFile>;

export async function placeOf(path: string): Promise<ProjectPlace> {
  const real = await realpath(path);
  return (await stat(real)).isDirectory()
    ? { root: real, head: HEAD_FILE }
    : { root: dirname(real), head: basename(real) };
}

export const valuesOf = (files: ProjectFiles) =>
  new Map([...files].map(([name, { value }]) => [name, value]));

export const revisionOf = (files: ProjectFiles): string =>
  sha256(
    [...files]
      .map(([name, { hash }]) => name + hash)
      .sort()
      .join(),
  ).slice(0, 16);

/** Names each of the project's files that exists, with a stamp that changes whenever it does. */
export async function stampFiles({ root, head }: ProjectPlace): Promise<Map<string, string>> {
  const walkthroughs =
    (await readdir(await pathInside(root, "walkthroughs")).catch(ifMissing)) ?? [];
  const names = [
    ...mainFiles(head),
    ...walkthroughs
      .sort()
      .map((name) => `walkthroughs/${name}`)
      .filter(isWalkthroughFile),
  ];
  const stats = await Promise.all(names.map((name) => plainStats(join(root, name))));
  checkSize(
    stats.reduce((sum, file) => sum + Number(file?.size ?? 0), 0),
    LIMITS.fileBytes,
    root,
  );
  return new Map(
    names.flatMap((name, index) => {
      const file = stats[index];
      return file ? [[name, `${file.ino} ${file.size} ${file.mtimeNs} ${file.ctimeNs}`]] : [];
    }),
  );
}

export const sameStamps = (
  a: ReadonlyMap<string, string>,
  b: ReadonlyMap<string, string | undefined>,
) => a.size === b.size && [...a].every(([name, stamp]) => b.get(name) === stamp);

/** Reads the files as they were at one moment, reusing what is `known` and has not changed. */
export async function readFiles(
  place: ProjectPlace,
  known: ProjectFiles = new Map(),
): Promise<ProjectFiles> {
  for (let tries = 0; tries < 20; tries++) {
    await finishSaves(place.root);
    const stamps = await stampFiles(place);
    const reading = readStamped(place, stamps, known);
    await reading.catch(() => {});
    // A save that ran meanwhile may have left a mix of old and new, or a passing failure.
    if (!(await finishSaves(place.root)) && sameStamps(stamps, await stampFiles(place)))
      return reading;
  }
  throw new Fault(
    { zh: "文件一直在被其他程序改写，无法读取", en: "another program keeps changing the files" },
    { file: place.root },
  );
}

async function readStamped(place: ProjectPlace, stamps: Map<string, string>, known: ProjectFiles) {
  if (!stamps.has(place.head)) {
    throw new Fault(
      {
        zh: `这个文件夹里没有 ${place.head}，不是一个项目`,
        en: `there is no ${place.head} here, so this is not a project`,
      },
      { file: place.root },
    );
  }
  const files = new Map<string, ProjectFile>();
  for (const [name, stamp] of stamps) {
    const old = known.get(name);
    files.set(
      name,
      old?.stamp === stamp ? old : { ...(await readOne(join(place.root, name), old)), stamp },
    );
  }
  return files;
}

async function readOne(path: string, old: ProjectFile | undefined): Promise<ProjectFile> {
  const bytes = await readBytes(path);
  const hash = sha256(bytes);
  if (hash === old?.hash) return old;
  const text = decodeText(bytes, path);
  return { hash, text, value: parseJson(text, path) };
}

/** The files that hold `project`. One whose value has not changed is the very object from `files`. */
export function rewriteFiles(
  head: string,
  project: Project,
  files: ProjectFiles = new Map(),
): ProjectFiles {
  const next = new Map<string, ProjectFile>();
  for (const [name, value] of splitIntoFiles(head, project, valuesOf(files))) {
    const old = files.get(name);
    if (old && sameJson(old.value, value)) next.set(name, old);
    else {
      const text = old ? rewriteJson(old.text, old.value, value) : printJson(value);
      next.set(name, { hash: sha256(text), text, value });
    }
  }
  return next;
}
