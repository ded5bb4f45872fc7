import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { isObject } from "@casewright/engine/draft";
import {
  Fault,
  fieldAsFile,
  isDraft,
  mayHaveComments,
  parseJson,
  printJson,
  rewriteJson,
  type Shelf,
  sameJson,
} from "@casewright/engine/files";
import { LIMITS, type Project } from "@casewright/schemas";
import { neighboursOf, strayWalkthroughs } from "./neighbours";
import { ifMissing, pathInside, plainStats, sha256 } from "./paths";
import {
  HEAD_FILE,
  mainFiles,
  markOf,
  PARTS,
  type ProjectPlace,
  splitIntoFiles,
} from "./project-layout";
import { checkSize, decodeText, readBytes } from "./read-file";
import { finishSaves } from "./transaction";
import { hasMark, isWalkthroughFile, walkthroughFile, walkthroughNames } from "./walkthrough-files";

export interface ProjectFile {
  /** Tells cheaply that the file has not changed. Absent until it has been read back. */
  stamp?: string;
  hash: string;
  text: string;
  value: unknown;
  /** An edit made the file and no one else has touched it, so undoing that edit may delete it. */
  fresh?: boolean;
  /** It is another scenario's walkthrough, and is left alone. */
  stray?: boolean;
}

/** A project's JSON files, by path from its root. */
export type ProjectFiles = ReadonlyMap<string, ProjectFile>;

export async function placeOf(path: string): Promise<ProjectPlace> {
  const real = await realpath(path);
  if ((await stat(real)).isDirectory()) return { root: real, head: HEAD_FILE };
  // Notepad may save a scenario as .txt.
  if (isDraft(real) && !/^\s*(\{|\/[/*])/.test((await readBytes(real)).toString("utf8", 0, 200))) {
    throw new Fault(
      {
        zh: "这是稿件，还不是项目。请把它拖到编辑器的窗口里，或用 casewright import 导入",
        en: "this is a draft, and no project yet. Drop it on the editor's window, or use casewright import",
      },
      { file: path },
    );
  }
  return { root: dirname(real), head: basename(real) };
}

export const valuesOf = (files: ProjectFiles) =>
  new Map([...files].flatMap(([name, { value, stray }]) => (stray ? [] : [[name, value]])));

export const revisionOf = (files: ProjectFiles): string =>
  sha256(
    [...files]
      .map(([name, { hash }]) => name + hash)
      .sort()
      .join(),
  ).slice(0, 16);

/** Names each of the project's files that exists, with a stamp that changes whenever it does. */
export async function stampFiles(place: ProjectPlace): Promise<Map<string, string>> {
  const { root, head } = place;
  const walkthroughs =
    (await readdir(await pathInside(root, "walkthroughs")).catch(ifMissing)) ?? [];
  const marks = walkthroughs.some((name) => name.includes("@"))
    ? (await neighboursOf(place)).map(markOf)
    : [];
  const names = [
    ...mainFiles(head),
    ...walkthroughs
      .sort()
      .map((name) => `walkthroughs/${name}`)
      .filter((name) => isWalkthroughFile(name) && !marks.some((mark) => hasMark(name, mark))),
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
  // Each is judged once, so that no edit to the scenario takes a walkthrough from it.
  const unjudged = [...files].filter(
    ([name, { hash }]) => name === place.head || hash !== known.get(name)?.hash,
  );
  for (const name of await strayWalkthroughs(place, valuesOf(new Map(unjudged))))
    files.set(name, { ...(files.get(name) as ProjectFile), stray: true });
  return files;
}

async function readOne(path: string, old: ProjectFile | undefined): Promise<ProjectFile> {
  const bytes = await readBytes(path);
  return old && sha256(bytes) === old.hash ? old : parseFile(bytes, path);
}

export function parseFile(bytes: Uint8Array, path: string): ProjectFile {
  const text = decodeText(bytes, path);
  return { hash: sha256(bytes), text, value: parseJson(text, path) };
}

/** The comments that were taken out of each file, by its name in lower case. At the address "", the file as a whole. */
export type Shelves = Record<string, Shelf>;

function rewriteFile(
  old: Pick<ProjectFile, "text" | "value"> | undefined,
  value: unknown,
  shelf: Shelf,
) {
  const gone = shelf[""]?.source;
  const model = old ?? (gone === undefined ? undefined : { text: gone, value: parseJson(gone) });
  return model ? rewriteJson(model.text, model.value, value, shelf) : printJson(value);
}

/** By file, the comments of whatever `before` has and `after` lacks. */
export function droppedComments(before: ProjectFiles, after: ProjectFiles): [string, Shelf][] {
  return [...before].flatMap(([name, old]) => {
    const now = after.get(name);
    if (now?.hash === old.hash || !mayHaveComments(old.text)) return [];
    const shelf: Shelf = now ? {} : { "": { lead: "", source: old.text, trail: "" } };
    if (now) rewriteFile(old, now.value, shelf);
    return Object.keys(shelf).length > 0 ? [[name.toLowerCase(), shelf]] : [];
  });
}

/** The files that hold `project`. One whose value has not changed is the very object from `files`. */
export function rewriteFiles(
  head: string,
  project: Project,
  files: ProjectFiles = new Map(),
  shelves: Shelves = {},
): ProjectFiles {
  const values = new Map(splitIntoFiles(head, project, valuesOf(files)));
  const next = new Map([...files].filter(([, { stray }]) => stray));
  // A table that is gone leaves its file, empty, for the comments and for git.
  for (const name of mainFiles(head)) {
    const old = files.get(name);
    if (old && !old.fresh && !values.has(name)) values.set(name, name === "layout.json" ? {} : []);
  }
  for (const [name, value] of values) {
    const old = files.get(name);
    if (old && sameJson(old.value, value)) next.set(name, old);
    else {
      const text = rewriteFile(old, value, { ...shelves[name.toLowerCase()] });
      next.set(name, { hash: sha256(text), text, value, fresh: old ? old.fresh : true });
    }
  }
  return next;
}

/** A project's commented files as a project folder has them: one a table, with no marks. */
export function asFolder(head: string, files: ProjectFiles): ProjectFiles {
  const folder = new Map<string, ProjectFile>();
  const add = (name: string, text: string | undefined) => {
    if (text && mayHaveComments(text))
      folder.set(name, { hash: sha256(text), text, value: parseJson(text) });
  };
  for (const name of mainFiles(head).slice(1)) add(name, files.get(name)?.text);
  for (const [name, file] of walkthroughNames(markOf(head), valuesOf(files).keys()))
    add(walkthroughFile("", name), files.get(file)?.text);
  const { text = "", value } = files.get(head) ?? {};
  if (isObject(value) && mayHaveComments(text)) {
    const fields = Object.entries(value).filter(([key]) => !PARTS.includes(key));
    add(HEAD_FILE, rewriteJson(text, value, Object.fromEntries(fields)));
    for (const part of PARTS) if (part in value) add(`${part}.json`, fieldAsFile(text, part));
  }
  return folder;
}
