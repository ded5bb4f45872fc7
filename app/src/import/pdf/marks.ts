/**
 * What a page draws, and where. PDF.js's own text extraction leaves out colour, pictures and the
 * outlining with which Word makes Chinese bold, so this follows its list of drawing operations.
 */
import { setImmediate } from "node:timers/promises";
import type { Span } from "@casewright/engine/import";
import type { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { refusal } from "../refusals";

type PdfJs = Awaited<ReturnType<typeof getResolvedPDFJS>>;
export type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;
type Matrix = [number, number, number, number, number, number];

/** One character or picture. `y` is its baseline, or a picture's top, and grows down the page. */
export interface Mark {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  /** Shared by a run of marks that look alike. */
  look: Omit<Span, "text">;
  /** Its font's name. Chrome draws what it has made bold in fonts that have none. */
  face?: string;
}

export interface Pixels {
  width: number;
  height: number;
  data?: Uint8Array | Uint8ClampedArray;
}

interface Font {
  name?: string;
  bold?: boolean;
  italic?: boolean;
  isType3Font?: boolean;
  fontMatrix?: number[];
}

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
/** Smaller pictures are bullets and rules. In points. */
const LEAST_PICTURE = 24;
const OUTLINED = 2;
const LOOKS = ["bold", "italic", "marked"] as const;

export async function marksOn(
  page: Page,
  { OPS, Util, AnnotationMode }: PdfJs,
  keep: (pixels: Pixels | null) => string | null,
): Promise<Mark[]> {
  const { fnArray, argsArray } = await page.getOperatorList({
    annotationMode: AnnotationMode.DISABLE,
  });
  // PDF.js stops at what it cannot read, which is nearly always in the middle of some text.
  if (fnArray.lastIndexOf(OPS.beginText) > fnArray.lastIndexOf(OPS.endText))
    throw refusal("damaged");
  const pixelsOf = (id: string) =>
    new Promise<Pixels | null>((resolve) =>
      (id.startsWith("g_") ? page.commonObjs : page.objs).get(id, resolve),
    );
  const times = (a: Matrix, b: ArrayLike<number>) => Util.transform(a, b) as Matrix;
  const marks: Mark[] = [];
  let state = {
    matrix: page.getViewport({ scale: 1 }).transform as Matrix,
    font: {} as Font,
    size: 0,
    spacing: 0,
    wordSpacing: 0,
    stretch: 1,
    leading: 0,
    mode: 0,
    colour: "#000000",
  };
  const saved: (typeof state)[] = [];
  let look: Mark["look"] = {};
  let [line, advance] = [IDENTITY, 0];
  const startLine = (matrix: Matrix) => ([line, advance] = [matrix, 0]);
  const move = (x: number, y: number) => startLine(times(line, [1, 0, 0, 1, x, y]));
  async function setFont(id: string, size: number): Promise<void> {
    if (!page.commonObjs.has(id)) await setImmediate();
    // In place of a font that it cannot read, PDF.js gives the reason, and leaves the text out.
    const font: Font | string = page.commonObjs.get(id);
    if (typeof font === "string") throw refusal("garbled");
    Object.assign(state, { font, size });
  }

  function show(glyphs: (number | { unicode: string; width: number; isSpace: boolean })[]): void {
    const { font, size, stretch } = state;
    const [a, b, c, d, e, f] = times(state.matrix, line);
    const scale = Math.hypot(a, b) || 1;
    // Slanted and upright text is measured along its own direction.
    const [x, y] = [(e * a + f * b) / scale, (f * a - e * b) / scale];
    const face = font.isType3Font ? "" : font.name?.replace(/^[A-Z]{6}\+/, "");
    const height = Math.abs((size * (a * d - b * c)) / scale);
    const drawn = {
      bold: state.mode === OUTLINED || font.bold || /bold|black|heavy/i.test(font.name ?? ""),
      italic:
        font.italic ||
        /italic|oblique/i.test(font.name ?? "") ||
        Math.abs(a * c + b * d) > 0.1 * scale ** 2,
      marked: !/^#([0-4].)\1\1$/.test(state.colour),
    };
    // Chinese is often drawn a character at a time.
    if (face !== marks.at(-1)?.face || LOOKS.some((key) => look[key] !== drawn[key])) look = drawn;
    for (const glyph of glyphs) {
      if (typeof glyph === "number") {
        advance -= (glyph * size * stretch) / 1000;
        continue;
      }
      const width = glyph.width * size * (font.fontMatrix?.[0] ?? 0.001) * stretch;
      marks.push({
        text: glyph.unicode,
        x: x + advance * scale,
        y,
        width: width * scale,
        size: height,
        look,
        face,
      });
      advance += width + (state.spacing + (glyph.isSpace ? state.wordSpacing : 0)) * stretch;
    }
  }

  async function paint(source: string | Pixels): Promise<void> {
    const [a, b, c, d, e, f] = state.matrix;
    const [width, size] = [Math.abs(a) + Math.abs(c), Math.abs(b) + Math.abs(d)];
    if (Math.min(width, size) < LEAST_PICTURE) return;
    const picture = keep(typeof source === "string" ? await pixelsOf(source) : source);
    const [x, y] = [e + Math.min(0, a) + Math.min(0, c), f + Math.min(0, b) + Math.min(0, d)];
    marks.push({ text: "", x, y, width, size, look: { picture } });
  }

  for (const [index, operation] of fnArray.entries()) {
    const [first, second] = argsArray[index] ?? [];
    switch (operation) {
      case OPS.save:
      case OPS.paintFormXObjectBegin:
        saved.push({ ...state });
        if (first) state.matrix = times(state.matrix, first);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        state = saved.pop() ?? state;
        break;
      case OPS.transform:
        state.matrix = times(state.matrix, argsArray[index]);
        break;
      case OPS.beginText:
        startLine(IDENTITY);
        break;
      case OPS.setTextMatrix:
        startLine(times(IDENTITY, first));
        break;
      case OPS.setLeadingMoveText:
        state.leading = -second;
        move(first, second);
        break;
      case OPS.moveText:
        move(first, second);
        break;
      case OPS.nextLine:
        move(0, -state.leading);
        break;
      case OPS.setFont:
        await setFont(first, second);
        break;
      case OPS.setGState:
        for (const [key, value] of first) if (key === "Font") await setFont(value[0], value[1]);
        break;
      case OPS.setLeading:
        state.leading = first;
        break;
      case OPS.setCharSpacing:
        state.spacing = first;
        break;
      case OPS.setWordSpacing:
        state.wordSpacing = first;
        break;
      case OPS.setHScale:
        state.stretch = first / 100;
        break;
      case OPS.setTextRenderingMode:
        state.mode = first;
        break;
      case OPS.setFillRGBColor:
        state.colour = first;
        break;
      case OPS.showText:
        show(first);
        break;
      case OPS.paintImageXObject:
      case OPS.paintInlineImageXObject:
        await paint(first);
    }
  }
  return marks;
}
