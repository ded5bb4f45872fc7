import { randomBytes } from "node:crypto";
import { mkdir, readdir, rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Fault } from "@casewright/engine/files";
import { ifMissing, pathInside } from "./paths";
import { type ProjectFiles, rewriteFiles } from "./project-files";
import { HEAD_FILE } from "./project-layout";
import type { ProjectContents } from "./read-project";
import { toFault } from "./to-fault";
import { moveFile, writeDurably } from "./write-file";

/**
 * Writes a whole project folder at `path`, which must be new or empty; it appears complete or not at all.
 * `models` are the files that it came from, whose comments it keeps.
 */
export async function writeProjectFolder(
  path: string,
  contents: ProjectContents,
  models?: ProjectFiles,
) {
  const staging = join(dirname(path), `.casewright-${randomBytes(6).toString("hex")}`);
  const write = async (name: string, data: string | Uint8Array) => {
    const file = await pathInside(staging, name);
    await mkdir(dirname(file), { recursive: true });
    await writeDurably(file, data);
  };
  try {
    if ((await readdir(path).catch(ifMissing))?.length) {
      throw new Fault(
        {
          zh: "这个文件夹不是空的；为免覆盖，请换一个新的名称",
          en: "this folder is not empty; choose a new name so that nothing is overwritten",
        },
        { file: path },
      );
    }
    for (const [name, { text }] of rewriteFiles(HEAD_FILE, contents, models))
      await write(name, text);
    for (const name of contents.assets)
      await write(`assets/${name}`, await contents.readAsset(name));
    await rmdir(path).catch(ifMissing);
    await moveFile(staging, path);
  } catch (error) {
    await rm(staging, { recursive: true, force: true }).catch(() => {});
    throw toFault(error, path);
  }
}
