/** A PDF that has a text layer. */
import type { Line } from "@casewright/engine/import";
import { encode } from "fast-png";
import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import type { Album } from "../album";
import { checkLimit, refusal } from "../refusals";
import { marksOn, type Page, type Pixels } from "./marks";
import { paragraphsOf, type Sheet } from "./paragraphs";
import { rowsOf } from "./rows";
import { isWhole } from "./streams";

// PDF.js calls this for every font, and Node 20 lacks it.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  const { slice } = ArrayBuffer.prototype as ArrayBuffer;
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    value(this: ArrayBuffer, length?: number) {
      return slice.call(this, 0, length);
    },
    configurable: true,
    writable: true,
  });
}

/** Stands in for PDF.js's own loader, so that nothing is fetched. */
class BinaryDataFactory {
  fetch = async ({ filename }: { filename: string }) =>
    (await import("./character-maps")).characterMap(filename);
}

/** PDF.js gives a picture as 1 bit, RGB or RGBA for each pixel. */
function pngOf({ width, height, data }: Pixels): Uint8Array | undefined {
  if (!data) return undefined;
  const channels = Math.floor(data.length / (width * height));
  const shape = channels < 3 ? { channels: 1, depth: 1 as const } : { channels };
  return encode({ width, height, data, ...shape }, { zlib: { level: 3 } });
}

/** A scanner's app stamps a few words on each page. */
const LEAST_TEXT = 24;

/** Asked first, since decoding a scan's pictures takes long. */
async function hasText(pages: readonly Page[]): Promise<boolean> {
  for (const page of pages) {
    const { items } = await page.getTextContent();
    const text = items.map((item) => ("str" in item ? item.str.trim() : "")).join("");
    if (text.length >= LEAST_TEXT) return true;
  }
  return false;
}

async function notesOn(page: Page): Promise<string[]> {
  const notes = (await page.getAnnotations()).filter(({ subtype }) => !/Link|Popup/.test(subtype));
  return notes.flatMap(({ contentsObj }) => contentsObj?.str?.replace(/\s+/g, " ").trim() || []);
}

export async function readPdf(bytes: Buffer, album: Album): Promise<Line[]> {
  const pdfjs = await getResolvedPDFJS();
  // PDF.js takes the bytes that it is given away from their owner.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    verbosity: pdfjs.VerbosityLevel.ERRORS,
    useSystemFonts: false,
    disableFontFace: false,
    useWasm: false,
    BinaryDataFactory,
  }).catch((error) => {
    throw refusal(error?.name === "PasswordException" ? "encrypted" : "damaged");
  });
  // With no document to install a font in, PDF.js would trace each of its characters instead.
  pdf._transport.fontLoader.bind = async () => {};
  try {
    checkLimit("pages", pdf.numPages);
    if (!isWhole(bytes)) throw refusal("damaged");
    const pages: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++) pages.push(await pdf.getPage(number));
    if (!(await hasText(pages))) throw refusal("scanned");

    const pictures = new WeakMap<Pixels, string | null>();
    const keep = (pixels: Pixels | null) => {
      if (pixels && !pictures.has(pixels)) pictures.set(pixels, album.add(pngOf(pixels)));
      return (pixels && pictures.get(pixels)) ?? null;
    };
    const sheets: Sheet[] = [];
    let [characters, garbled] = [0, 0];
    for (const page of pages) {
      const marks = await marksOn(page, pdfjs, keep);
      characters += marks.length;
      garbled += marks.filter(({ text }) => /[\p{Cc}\p{Co}\p{Cn}\ufffd]/u.test(text)).length;
      checkLimit("characters", characters);
      const { width, height } = page.getViewport({ scale: 1 });
      sheets.push({ rows: rowsOf(marks), width, height, notes: await notesOn(page) });
      page.cleanup();
    }
    if (garbled > characters / 10) throw refusal("garbled");
    return paragraphsOf(sheets);
  } finally {
    await pdf.destroy();
  }
}
