import { readFile } from "node:fs/promises";
import { Fault, parseJson } from "@casewright/engine/files";
import type { z } from "zod";

export async function readJsonFile(path: string): Promise<unknown> {
  return parseJson(new TextDecoder().decode(await readFile(path)), path);
}

/** Reads a file that must have a given shape, such as a walkthrough or a save. */
export async function readShapedFile<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  const value = await readJsonFile(path);
  const issue = schema.safeParse(value).error?.issues[0];
  if (!issue) return value as T;
  const cause = `${issue.path.join(".")}: ${issue.message}`;
  throw new Fault({ zh: cause, en: cause }, { file: path });
}
