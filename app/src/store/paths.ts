import { createHash } from "node:crypto";
import type { BigIntStats } from "node:fs";
import { lstat } from "node:fs/promises";
import { join } from "node:path";
import { Fault } from "@casewright/engine/files";
import { errorCode } from "./to-fault";

export const sha256 = (data: Uint8Array | string) =>
  createHash("sha256").update(data).digest("hex");

/** For `.catch`: what is not there is `undefined`; any other failure stays one. */
export function ifMissing(error: unknown): undefined {
  if (errorCode(error) !== "ENOENT") throw error;
}

/** Whether `name`, with forward slashes, can only mean something below the folder that it is joined to. */
export const staysInside = (name: string): boolean =>
  name.split("/").every((part) => !/^[. ]*$|[\\\p{Cc}]/u.test(part)) &&
  !(process.platform === "win32" ? /:/ : /^[a-z]:/i).test(name);

export const leavesProject = (name: string, file?: string) =>
  new Fault(
    {
      zh: `路径 ${JSON.stringify(name)} 指向项目之外`,
      en: `the path ${JSON.stringify(name)} leaves the project`,
    },
    { file },
  );

/** A project may come from a stranger, so nothing in it is reached through a link, or is a device. */
export async function plainStats(path: string): Promise<BigIntStats | undefined> {
  const stats = await lstat(path, { bigint: true }).catch(ifMissing);
  if (!stats || stats.isFile() || stats.isDirectory()) return stats;
  throw new Fault(
    {
      zh: "这是链接或特殊文件。为了不读写项目之外的内容，请换成普通的文件或文件夹",
      en: "this is a link or a special file, which could lead outside the project; replace it with a plain file or folder",
    },
    { file: path },
  );
}

/** The path of `name` under `root`, once it is sure to lead nowhere else. It need not exist. */
export async function pathInside(root: string, name: string): Promise<string> {
  if (!staysInside(name)) throw leavesProject(name);
  let path = root;
  for (const part of name.split("/")) {
    path = join(path, part);
    await plainStats(path);
  }
  return path;
}

/** The first of `make(name)`, `make(name 2)`, … that is not taken. */
export async function freePath(name: string, make: (name: string) => string): Promise<string> {
  for (let count = 1; ; count++) {
    const path = make(count === 1 ? name : `${name} ${count}`);
    if (!(await lstat(path).catch(ifMissing))) return path;
  }
}
