/** Gathers a page's characters into rows, in the order in which a person reads them. */
import { commonest, mergeSpans, type Span } from "@casewright/engine/import";
import type { Mark } from "./marks";
import { inReadingOrder, isLevel, isPictured, type Piece } from "./order";

export interface Row {
  spans: Span[];
  left: number;
  right: number;
  y: number;
  size: number;
}

/** Chrome and macOS name many characters by the radical that shares their shape. */
const RADICALS =
  "⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻑長⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻬齐⻮齿⻰龙⻳龟⺟母";

const plain = (text: string) =>
  text.replace(/[\u2e80-\u2fdf\uf900-\ufb06]/g, (sign) =>
    RADICALS.includes(sign) ? RADICALS.charAt(RADICALS.indexOf(sign) + 1) : sign.normalize("NFKC"),
  );

/** Some programs make a character bold by printing it again, a hair to one side. */
function withoutDoubles(marks: readonly Mark[]): Mark[] {
  const printed = new Map<string, Mark[]>();
  return marks.filter((mark) => {
    const key = mark.text || `${mark.look.picture}`;
    const alike = printed.get(key) ?? [];
    const near = Math.min(mark.size / 8, mark.width / 2);
    const twin = alike.find(
      ({ x, y }) => Math.abs(x - mark.x) < near && Math.abs(y - mark.y) < near,
    );
    if (twin) twin.look = { ...twin.look, bold: true };
    else if (alike.push(mark) > 100) alike.shift();
    printed.set(key, alike);
    return !twin;
  });
}

/** Latin letters have their own face anyway. */
function withFacesMarked(marks: Mark[]): Mark[] {
  const chinese = marks.filter(({ text }) => /\p{Script=Han}/u.test(text));
  const usual = commonest(chinese.map(({ face }) => [face, 1]));
  const others = new Set(chinese.map(({ face }) => face));
  others.delete(usual);
  for (const { face, look } of marks) if (others.has(face)) look.marked = true;
  return marks;
}

function piecesOf(marks: readonly Mark[]): Piece[] {
  const pieces: Piece[] = [];
  for (const mark of marks) {
    const { x, y, size, width } = mark;
    const [last, piece] = [
      pieces.at(-1),
      { marks: [mark], left: x, right: x + width, y, bottom: y, size },
    ];
    if (last && isLevel(last, piece) && Math.abs(x - last.right) < size * 0.9) {
      last.marks.push(mark);
      last.right = piece.right;
    } else pieces.push(piece);
  }
  return pieces.filter((piece) => isPictured(piece) || piece.marks.some(({ text }) => text.trim()));
}

/** A gap is a space, though Chinese is set with small ones that are not. */
function spansOf(marks: readonly Mark[]): Span[] {
  const spans: Span[] = [];
  let before: Mark | undefined;
  for (const mark of marks) {
    const { text, x, y, size, look } = mark;
    const open = spans.at(-1);
    const gap = before ? (x - before.x - before.width) / size : 0;
    const wraps = before && y - before.y > size * 0.9;
    const partsWords =
      (gap > 0.18 || wraps) && /[!-~]$/.test(before?.text ?? "") && /^[!-~]/.test(text);
    const space = gap > 0.7 || partsWords ? " " : "";
    if (open && before?.look === look) open.text += space + text;
    else spans.push({ ...look, text: space + text });
    before = mark;
  }
  for (const span of spans) span.text = plain(span.text);
  return spans;
}

export function rowsOf(drawn: readonly Mark[]): Row[] {
  return inReadingOrder(piecesOf(withFacesMarked(withoutDoubles(drawn)))).map((pieces) => {
    const [first, last] = [pieces[0], pieces.at(-1)] as [Piece, Piece];
    const marks = pieces.flatMap((piece) => piece.marks);
    const inked = marks.filter(({ text }) => text.trim());
    const end = inked.at(-1);
    const size = commonest(inked.map((mark) => [mark.size, 1])) ?? first.size;
    const spans = pieces.flatMap((piece, at) => {
      const gap = piece.left - (pieces[at - 1]?.right ?? piece.left);
      return [{ text: gap > size * 0.4 ? "\t" : "" }, ...spansOf(piece.marks)];
    });
    return {
      spans: mergeSpans(spans),
      left: inked[0]?.x ?? first.left,
      right: end ? end.x + end.width : last.right,
      y: first.y,
      size: Math.round(size * 10) / 10 || 1,
    };
  });
}
