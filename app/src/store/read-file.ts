import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { valueAt } from "@casewright/engine/draft";
import { Fault, parseJson, positionAt } from "@casewright/engine/files";
import { LIMITS, type Path } from "@casewright/schemas";
import { z } from "zod";
import { en, zhCN } from "zod/locales";
import { toFault } from "./to-fault";

export function checkSize(bytes: number, limit: number, file: string): void {
  if (bytes <= limit) return;
  const most = `${limit / 2 ** 20} MB`;
  throw new Fault(
    { zh: `大小超过了 ${most} 的上限`, en: `larger than the limit of ${most}` },
    { file },
  );
}

export async function readBytes(path: string, limit: number = LIMITS.fileBytes): Promise<Buffer> {
  try {
    checkSize((await stat(path)).size, limit, path);
    return await readFile(path);
  } catch (error) {
    throw toFault(error, path);
  }
}

/** UTF-8, less any byte order mark. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const text = new TextDecoder().decode(bytes);
  if (isUtf8(bytes)) return text;
  throw new Fault(
    {
      zh: "文件不是 UTF-8 编码（可能存成了 GBK/ANSI 或 UTF-16）；请用 UTF-8 重新保存",
      en: "the encoding is not UTF-8 (perhaps GBK/ANSI or UTF-16); save it again as UTF-8",
    },
    { file, ...positionAt(text, text.indexOf("\uFFFD")) },
  );
}

export const decodeJson = (bytes: Uint8Array, file: string): unknown =>
  parseJson(decodeText(bytes, file), file);

export const readJsonFile = async (path: string): Promise<unknown> =>
  decodeJson(await readBytes(path), path);

/** Returns `value` itself, with its key order, if it has the shape. */
export function checkShape<T>(value: unknown, schema: z.ZodType<T>, file?: string): T {
  if (schema.safeParse(value).success) return value as T;
  const causeIn = (locale: typeof en, missing: string) => {
    const issue = schema.safeParse(value, { error: locale().localeError }).error?.issues[0];
    const path = issue?.path ?? [];
    const isMissing = valueAt(value, path as Path) === undefined;
    return [z.core.toDotPath(path), isMissing ? missing : issue?.message]
      .filter(Boolean)
      .join(": ");
  };
  throw new Fault(
    { zh: causeIn(zhCN, "缺少这个必填字段"), en: causeIn(en, "this required field is missing") },
    { file },
  );
}

/** Reads a file that must have a given shape, such as a walkthrough or a save. */
export const readShapedFile = async <T>(path: string, schema: z.ZodType<T>): Promise<T> =>
  checkShape(await readJsonFile(path), schema, path);
