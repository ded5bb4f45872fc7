import { toFileName } from "@casewright/engine/files";

/** A file name that no system confuses with one already taken. */
export function freeFileName(name: string, taken: readonly string[]): string {
  const fold = (text: string) => text.normalize("NFC").toLowerCase();
  const used = new Set(taken.map(fold));
  const stem = toFileName(name);
  let file = stem;
  // A name such as `__proto__` could not be assigned to the document's object.
  for (let copy = 2; used.has(fold(file)) || file in {}; copy++) file = `${stem} ${copy}`;
  return file;
}
