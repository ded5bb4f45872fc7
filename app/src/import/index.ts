/** From a draft's file to a project. It reads nothing but the draft, and the pictures beside a Markdown one. */
import { dirname, parse } from "node:path";
import { Fault } from "@casewright/engine/files";
import { hasWords, type Line, scenarioOfDraft, textOf } from "@casewright/engine/import";
import { type ProjectContents, withAssets } from "../store/contents";
import { readBytes } from "../store/read-file";
import { Album } from "./album";
import { checkLimit, refusal } from "./refusals";

const COMPOUND_FILE = "\xd0\xcf\x11\xe0";

/** Goes by its bytes, since chat apps and downloads misname files. */
async function linesOf(bytes: Buffer, file: string, album: Album, folder?: string) {
  const { base, ext } = parse(file.toLowerCase());
  const start = bytes.toString("latin1", 0, 1024);
  if (start.startsWith("PK\x03\x04")) return (await import("./word")).readWord(bytes, album);
  if (/%PDF-\d/.test(start)) return (await import("./pdf")).readPdf(bytes, album);
  // Word wraps a .docx that has a password in the old format's container.
  if (start.startsWith(COMPOUND_FILE))
    throw refusal(bytes.includes("EncryptedPackage", 0, "utf16le") ? "encrypted" : "oldWord");
  if (base.startsWith("~$")) throw refusal("ownerFile");
  if (/^(?:\xef\xbb\xbf)?\s*(?:\{\\rtf|<\?xml|<!doctype html|<html|mime-version:)/i.test(start))
    throw refusal("otherKind");
  if (ext === ".docx" || ext === ".pdf") throw refusal("damaged");
  return (await import("./text")).readTyped(bytes, ext, album, folder);
}

function checkLength(lines: readonly Line[]): void {
  checkLimit("lines", lines.length);
  const texts = lines.map(textOf);
  checkLimit(
    "characters",
    texts.reduce((sum, text) => sum + text.length, 0),
  );
  if (!texts.some(hasWords)) throw refusal("empty");
}

/** `folder` is where the draft lies, if it is on this computer. */
export async function readDraft(bytes: Buffer, file: string, folder?: string) {
  const album = new Album();
  let lines: Line[];
  try {
    lines = await linesOf(bytes, file, album, folder);
    checkLength(lines);
  } catch (error) {
    // Whatever a parser trips over is the file's doing.
    throw new Fault((error instanceof Fault ? error : refusal("damaged")).data.cause, { file });
  }
  const scenario = scenarioOfDraft(lines, parse(file).name);
  return { project: { scenario, walkthroughs: {} }, files: album.files };
}

export async function importDraft(path: string): Promise<ProjectContents> {
  const { project, files } = await readDraft(await readBytes(path), path, dirname(path));
  return withAssets(project, files);
}
