/** Drawing on a board's canvas: every line, and the cards while they are too many or too small. */
import { arrowhead, type Box, type Curve, overlaps } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import type { Palette } from "./palette";

/** Below this zoom a card is a plain block and a line is a straight hair. */
export const OUTLINE_ZOOM = 0.17;

/** The pen works in the board's coordinates. */
export interface Frame {
  pen: CanvasRenderingContext2D;
  palette: Palette;
  view: Box;
  zoom: number;
  /** The cards in this area are elements above the canvas. */
  mounted: Box | undefined;
}

export const isDrawn = ({ mounted }: Frame, card: Box) => !mounted || !overlaps(card, mounted);

export interface Stroke {
  colour: string;
  bold?: boolean;
  dashed?: boolean;
  faint?: boolean;
}

/** Whether a line between two boxes may cross the view. */
export const mayCross = (view: Box, a: Box, b: Box, bow = 240) =>
  Math.min(a.x, b.x) - bow < view.x + view.width &&
  Math.max(a.x + a.width, b.x + b.width) + bow > view.x &&
  Math.min(a.y, b.y) - bow < view.y + view.height &&
  Math.max(a.y + a.height, b.y + b.height) + bow > view.y;

/** The paper: a dot at every second line of the grid, or fewer from afar. */
export function paintDots({ pen, palette, view, zoom }: Frame): void {
  const step = 40 * 2 ** Math.max(0, Math.ceil(Math.log2(0.6 / zoom)));
  const size = 1.5 / zoom;
  pen.fillStyle = palette.border;
  pen.globalAlpha = 0.7;
  for (let x = Math.ceil(view.x / step) * step; x < view.x + view.width; x += step) {
    for (let y = Math.ceil(view.y / step) * step; y < view.y + view.height; y += step) {
      pen.fillRect(x - size / 2, y - size / 2, size, size);
    }
  }
  pen.globalAlpha = 1;
}

/** Returns the length that stands for a pixel, which grows from afar so that lines stay visible. */
function setStroke({ pen, zoom }: Frame, { colour, bold, dashed, faint }: Stroke): number {
  const unit = Math.max(1, 0.7 / zoom);
  pen.strokeStyle = pen.fillStyle = colour;
  pen.lineWidth = (bold ? 2.5 : 1.5) * unit;
  pen.globalAlpha = faint ? 0.22 : 1;
  pen.setLineDash(dashed ? [6 * unit, 5 * unit] : []);
  return unit;
}

export function paintCurves(frame: Frame, curves: readonly Curve[], stroke: Stroke): void {
  const { pen } = frame;
  setStroke(frame, stroke);
  pen.beginPath();
  for (const [a, b, c, d] of curves) {
    pen.moveTo(a.x, a.y);
    pen.bezierCurveTo(b.x, b.y, c.x, c.y, d.x, d.y);
  }
  pen.stroke();
}

export function paintArrowhead(frame: Frame, behind: Point, tip: Point, stroke: Stroke): void {
  const { pen } = frame;
  const corners = arrowhead(behind, tip, 11 * setStroke(frame, stroke));
  pen.beginPath();
  for (const { x, y } of corners) pen.lineTo(x, y);
  pen.fill();
}

/** Many lines at the least cost, each between the centres of two boxes. */
export function paintHairs(
  frame: Frame,
  boxes: readonly Box[],
  lines: readonly { from: number; to: number }[],
): void {
  const { pen, view, zoom, palette } = frame;
  setStroke(frame, { colour: palette.border });
  pen.lineWidth = 0.99 / (zoom * devicePixelRatio);
  pen.beginPath();
  for (const { from, to } of lines) {
    const [a, b] = [boxes[from] as Box, boxes[to] as Box];
    const seen = (Math.abs(a.x - b.x) + Math.abs(a.y - b.y)) * zoom > 4;
    if (!seen || !mayCross(view, a, b, 0)) continue;
    pen.moveTo(a.x + a.width / 2, a.y + a.height / 2);
    pen.lineTo(b.x + b.width / 2, b.y + b.height / 2);
  }
  pen.stroke();
}

export interface Look {
  /** The colour that sets it apart from plain cards. */
  tint?: string;
  selected?: boolean;
  shaded?: boolean;
}

export function paintBlocks(
  { pen, palette, zoom }: Frame,
  boxes: readonly Box[],
  cards: readonly number[],
  lookOf: (card: number) => Look,
): void {
  let current = "";
  for (const card of cards) {
    const { tint, selected, shaded } = lookOf(card);
    const colour = selected ? palette.accent : (tint ?? palette.muted);
    // Setting a colour parses it, which costs more than the fill.
    if (colour !== current) pen.fillStyle = current = colour;
    pen.globalAlpha = selected ? 1 : shaded ? 0.15 : tint ? 0.85 : 0.55;
    const { x, y, width, height } = boxes[card] as Box;
    pen.fillRect(x, y, Math.max(width, 1 / zoom), Math.max(height, 1 / zoom));
  }
}

export function paintCard(frame: Frame, box: Box, look: Look): void {
  const { pen, palette, zoom } = frame;
  const { x, y, width, height } = box;
  const edge = look.selected ? palette.accent : (look.tint ?? palette.border);
  pen.globalAlpha = 1;
  const rim = (look.selected ? 2 : 1) / zoom;
  const fill = (colour: string, margin: number) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin, 10 + margin);
    pen.fill();
  };
  fill(edge, rim);
  fill(look.shaded ? palette.canvas : palette.card, 0);
}

/** A card with its title as large as fits, to be read from afar. */
export function paintOutline(frame: Frame, box: Box, title: string, look: Look): void {
  const { pen, palette } = frame;
  const { x, y, width, height } = box;
  paintCard(frame, box, look);
  pen.fillStyle = look.shaded ? palette.muted : palette.text;
  pen.fillText(clipped(pen, title, width - 8), x + width / 2, y + Math.min(height / 2, 26));
}

export function prepareTitles({ pen, palette, zoom }: Frame): void {
  pen.font = `600 ${Math.min(36, Math.round(12 / zoom))}px ${palette.font}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}

export function clipped(pen: CanvasRenderingContext2D, text: string, room: number): string {
  const { width } = pen.measureText(text);
  if (width <= room) return text;
  const letters = [...text];
  return `${letters.slice(0, Math.floor((letters.length * room) / width - 0.7)).join("")}…`;
}
