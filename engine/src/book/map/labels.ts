/** SVG does not wrap text, and the engine cannot measure it, so widths are estimated. */
import type { Point } from "@casewright/schemas";
import { escapeMarkup } from "../render/markup";

/** In ems. `narrow` is the mean width of a Latin letter. */
export function textWidth(text: string, narrow = 0.54): number {
  let width = 0;
  for (const character of text) width += character < "\u2e80" ? narrow : 1;
  return width;
}

function wrap(text: string, ems: number): string[] {
  const lines = [""];
  for (const piece of text
    .slice(0, 400)
    .replace(/\s+/g, " ")
    .match(/[!-\u2e7f]{1,18} ?|./gsu) ?? []) {
    const last = lines.pop() ?? "";
    const fits = last === "" || textWidth((last + piece).trim()) <= ems;
    lines.push(...(fits ? [last + piece] : [last, piece]));
  }
  return lines.map((line) => line.trim());
}

export interface Label {
  lines: string[];
  size: number;
  width: number;
}

/** Shrinks the text until it fits in two lines; at the least size it gets three, and is cut short. */
export function fitLabel(text: string, room: number, largest: number, least: number): Label {
  for (let size = largest; ; size--) {
    const lines = wrap(text, room / size);
    const width = lines.reduce((most, line) => Math.max(most, textWidth(line) * size), 0);
    const orphan = lines.length === 2 && textWidth(lines[1] ?? "") <= 1;
    if (lines.length <= 2 && width <= room && !orphan) return { lines, size, width };
    if (size > least) continue;
    if (lines.length > 3) lines.splice(2, lines.length, `${lines[2]}…`);
    return { lines, size, width };
  }
}

export function drawLabel({ lines, size }: Label, { x, y }: Point, colour: string): string {
  return lines
    .map((line, row) => {
      const baseline = Math.round(y + (row - (lines.length - 1) / 2) * size * 1.15 + size * 0.36);
      return `<text x="${Math.round(x)}" y="${baseline}" font-size="${size}" fill="${colour}">${escapeMarkup(line)}</text>`;
    })
    .join("");
}
