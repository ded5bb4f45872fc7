import { Fault } from "@casewright/engine/files";
import type { Localized } from "@casewright/schemas";

const full = { zh: "磁盘已满，无法写入", en: "the disk is full" };
const denied = {
  zh: "没有读写权限（文件或文件夹是只读的，或被其他程序占用）",
  en: "permission denied (it is read-only, or another program holds it)",
};

const CAUSES = new Map<string, Localized>([
  ["ENOENT", { zh: "找不到这个文件或文件夹", en: "no such file or folder" }],
  ["ENOTDIR", { zh: "路径中有一段不是文件夹", en: "a part of the path is not a folder" }],
  ["EISDIR", { zh: "这里需要文件，而它是文件夹", en: "a file is needed, but this is a folder" }],
  ["EEXIST", { zh: "已有同名的文件", en: "a file of this name is in the way" }],
  ["ENAMETOOLONG", { zh: "名称太长", en: "the name is too long" }],
  [
    "EADDRINUSE",
    { zh: "端口已被占用，请换一个 --port", en: "the port is in use; try another --port" },
  ],
  ["ENOSPC", full],
  ["EDQUOT", full],
  ["EFBIG", full],
  ["EROFS", denied],
  ["EACCES", denied],
  ["EPERM", denied],
  ["EBUSY", denied],
]);

export const errorCode = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | undefined)?.code;

/** Any failure as something to tell the author. `file` overrides the path that the system named. */
export function toFault(error: unknown, file?: string): Fault {
  if (error instanceof Fault) return error;
  const message = error instanceof Error ? error.message : String(error);
  const cause = CAUSES.get(errorCode(error) ?? "") ?? { zh: message, en: message };
  return new Fault(cause, { file: file ?? (error as NodeJS.ErrnoException | undefined)?.path });
}
