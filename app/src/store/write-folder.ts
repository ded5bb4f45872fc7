import { readdir, rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Fault } from "@casewright/engine/files";
import { withTrueFormat } from "@casewright/engine/format";
import { isClutter } from "./assets";
import type { ProjectContents } from "./contents";
import { ifMissing, pathInside } from "./paths";
import { asFolder, rewriteFiles } from "./project-files";
import { HEAD_FILE } from "./project-layout";
import { toFault } from "./to-fault";
import { hiddenName, makeFolder, moveFile, writeDurably } from "./write-file";

/** Writes a whole project folder at `path`, which must be new or empty. It is no project until it is whole. */
export async function writeProjectFolder(path: string, contents: ProjectContents) {
  const models = contents.source && asFolder(contents.source.head, contents.source.files);
  const existing = await readdir(path).catch(ifMissing);
  if (existing && !existing.every(isClutter)) {
    throw new Fault(
      {
        zh: "这个文件夹不是空的；为免覆盖，请换一个新的名称",
        en: "this folder is not empty; choose a new name so that nothing is overwritten",
      },
      { file: path },
    );
  }
  // A folder that exists is filled, not replaced: it may be a link, a drive, or where the shell stands.
  const staging = join(existing ? path : dirname(path), hiddenName());
  const write = async (name: string, data: string | Uint8Array) => {
    const file = await pathInside(staging, name);
    await makeFolder(dirname(file));
    await writeDurably(file, data);
  };
  try {
    for (const [name, { text }] of rewriteFiles(HEAD_FILE, contents, models))
      await write(name, text);
    for (const name of contents.assets)
      await write(`assets/${name}`, await contents.readAsset(name));
    await (existing ? moveContents : moveFile)(staging, path);
  } catch (error) {
    await rm(staging, { recursive: true, force: true }).catch(() => {});
    throw toFault(error, path);
  }
}

export const exportFolder = (path: string, contents: ProjectContents) =>
  writeProjectFolder(path, { ...contents, scenario: withTrueFormat(contents.scenario) });

/** The head goes last, since it is what makes a folder a project. */
async function moveContents(from: string, to: string): Promise<void> {
  const others = (await readdir(from)).filter((name) => name !== HEAD_FILE);
  for (const name of [...others, HEAD_FILE]) await moveFile(join(from, name), join(to, name));
  await rmdir(from);
}
