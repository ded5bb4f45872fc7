/** The order in which a person reads a page, which is not the one in which it is drawn. */
import type { Mark } from "./marks";

/** Characters that follow one another closely. */
export interface Piece {
  marks: Mark[];
  left: number;
  right: number;
  y: number;
  /** The last baseline, where it is a cell of several lines. */
  bottom: number;
  size: number;
}

export const isPictured = ({ marks }: Piece) => marks[0]?.look.picture !== undefined;

export const isLevel = (a: Piece, b: Piece) =>
  Math.max(a.y, b.y) - Math.min(a.bottom, b.bottom) < Math.max(a.size, b.size) * 0.55 &&
  !isPictured(a) &&
  !isPictured(b);

/** Pairs of pieces are compared, so a page with more is taken for one column with no table. */
const MOST_TO_COMPARE = 1500;

/** Where a second column begins: long lines stand side by side there. */
function gutterOf(pieces: readonly Piece[]): number | undefined {
  const long = pieces.filter((one) => !isPictured(one) && one.right - one.left > one.size * 10);
  const beside = long.filter((one) =>
    long.some(({ right, y }) => right < one.left && Math.abs(y - one.y) < one.size * 1.2),
  );
  return beside.length < 3 ? undefined : Math.min(...beside.map(({ left }) => left)) - 2;
}

/** What spans the gutter parts the page into bands, each read left column first. */
function columnsOf(pieces: Piece[]): Piece[][] {
  const gutter = gutterOf(pieces);
  if (gutter === undefined) return [pieces];
  const spanning = pieces.filter(({ left, right }) => left < gutter && right > gutter + 2);
  const bands = Array.from({ length: spanning.length * 2 + 1 }, () => [[], []] as Piece[][]);
  for (const piece of pieces) {
    const above = spanning.filter((one) => one.y < piece.y && !isLevel(one, piece)).length;
    const spans = spanning.some((one) => one === piece || isLevel(one, piece));
    bands[above * 2 + Number(spans)]?.[Number(!spans && piece.left >= gutter)]?.push(piece);
  }
  return bands.flatMap(([left = [], right = []]) => [left, ...columnsOf(right)]);
}

/** A cell's lines are drawn one after another, though other cells stand beside them. */
function withWholeCells(pieces: readonly Piece[]): Piece[] {
  const cells: Piece[] = [];
  pieces.forEach((piece, at) => {
    const [cell, above] = [cells.at(-1), pieces[at - 1]];
    const wraps =
      cell &&
      above &&
      !isPictured(above) &&
      !isPictured(piece) &&
      piece.y > above.y + piece.size * 0.9 &&
      piece.y < above.y + piece.size * 1.9 &&
      piece.left < above.right &&
      piece.left > cell.left - piece.size * 2.5 &&
      piece.right < cell.right + piece.size * 1.1;
    const isBeside = (other: Piece) =>
      cell &&
      (other.left > cell.right || other.right < cell.left) &&
      other.right - other.left > other.size * 1.2 &&
      isLevel(other, { ...cell, bottom: piece.y });
    // A piece that the next one stands level with begins a row.
    const next = pieces[at + 1];
    if (wraps && !(next && isLevel(piece, next)) && pieces.some(isBeside))
      Object.assign(cell, { marks: cell.marks.concat(piece.marks), bottom: piece.y });
    else cells.push({ ...piece });
  });
  return cells;
}

/** Each row's pieces, from the left. `pieces` are as they were drawn. */
export function inReadingOrder(pieces: Piece[]): Piece[][] {
  const columns =
    pieces.length > MOST_TO_COMPARE ? [pieces] : columnsOf(pieces).map(withWholeCells);
  return columns.flatMap((column) => {
    const rows: Piece[][] = [];
    let tallest: Piece | undefined;
    for (const piece of column.sort((a, b) => a.y - b.y)) {
      const isInRow = tallest && isLevel(tallest, piece);
      if (isInRow) rows.at(-1)?.push(piece);
      else rows.push([piece]);
      if (!isInRow || piece.bottom - piece.y > (tallest ? tallest.bottom - tallest.y : 0))
        tallest = piece;
    }
    return rows.map((row) => row.sort((a, b) => a.left - b.left));
  });
}
