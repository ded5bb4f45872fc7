/** Works out the page of each heading from line counts, so that the contents have numbers before Word updates them. */
import { type Heading, type Run, textWidth } from "@casewright/engine/book";
import type { Paragraph, Section, Table } from "./flow";
import { BULLET_STEP, CELL_MARGINS, LOOKS, PAGE, type Style, TEXT_WIDTH } from "./styles";

/** What a page break may fall between, or if it has four lines or more, inside. */
interface Piece {
  lines: number;
  line: number;
  /** The space above it, which the top of a page drops, and the height of its rules. */
  gap: number;
  extra: number;
  keepNext?: boolean;
  newPage?: boolean;
  heading?: Heading;
  /** The height of the table heading that is repeated above it on a new page. */
  repeats?: number;
}

function linesOf(text: Run[], width: number, { size = 0 }: Style): number {
  const ems = Math.floor(width / (size * 10));
  const rows = text
    .map((run) => run.text)
    .join("")
    .split("\n");
  return rows.reduce((sum, row) => sum + Math.max(1, Math.ceil(textWidth(row, 0.46) / ems)), 0);
}

function rowsOf({ head, rows, widths, look }: Table, gap: number): Piece[] {
  const { across, down } = CELL_MARGINS[look === "cards" ? look : "table"];
  const heightOf = (cells: Run[][]) => {
    const lines = cells.map((text, column) =>
      linesOf(text, (TEXT_WIDTH * (widths[column] ?? 0)) / 100 - 2 * across, LOOKS.TableText),
    );
    return Math.max(...lines) * (LOOKS.TableText.line ?? 0) + 2 * down + 10;
  };
  const repeats = head && heightOf(head);
  return [...(head ? [head] : []), ...rows].map((cells, row) => ({
    lines: 1,
    line: heightOf(cells),
    gap: row ? 0 : gap,
    extra: 0,
    keepNext: cells === head,
    repeats: row ? repeats : 0,
  }));
}

function piecesOf({ parts }: Section): Piece[] {
  const lookOf = (part?: Paragraph | Table) =>
    part && "style" in part ? LOOKS[part.style] : undefined;
  return parts.flatMap((part, position) => {
    const [above, below] = [lookOf(parts[position - 1]), lookOf(parts[position + 1])];
    if (!("style" in part)) return rowsOf(part, above?.after ?? 0);
    const look = LOOKS[part.style];
    const { left = 0, right = 0, rules = {} } = look;
    const indent = part.list ? BULLET_STEP * (part.list.level + 1) : left;
    // Paragraphs of one style share a frame.
    const edges = [above !== look && rules.top, below !== look && rules.bottom];
    return {
      ...part,
      lines: part.drawing ? 1 : linesOf(part.text, TEXT_WIDTH - indent - right, look),
      line: part.drawing?.height ?? (look.line || 240),
      gap: Math.max(above?.after ?? 0, part.before ?? look.before ?? 0),
      extra: edges.reduce((sum, rule) => sum + (rule ? rule[1] * 2.5 + rule[2] * 20 : 0), 0),
      keepNext: part.keepNext || look.keepNext,
    };
  });
}

/** The least of a piece that can stand at the foot of a page. */
const leastOf = ({ lines, line, gap, extra }: Piece) =>
  gap + extra + line * (lines < 4 ? lines : 2);

export function pageNumbers(sections: Section[]): Map<Heading, number> {
  const pages = new Map<Heading, number>();
  let page = 0;
  for (const section of sections) {
    const room = (section.sideways ? PAGE.width : PAGE.height) - 2 * PAGE.margin;
    const pieces = piecesOf(section);
    let used = 0;
    page++;
    for (const [position, piece] of pieces.entries()) {
      const { lines, line, gap, extra } = piece;
      let needed = leastOf(piece);
      for (let at = position; pieces[at]?.keepNext && pieces[at + 1] && needed < room; at++)
        needed += leastOf(pieces[at + 1] as Piece);
      if (used > 0 && (piece.newPage || used + needed > room)) {
        page++;
        used = (piece.repeats ?? 0) - (piece.newPage ? 0 : gap);
      }
      if (piece.heading) pages.set(piece.heading, page);
      used += gap + extra + lines * line;
      if (used <= room) continue;
      const over = lines > 1 ? Math.max(2, Math.ceil((used - room) / line)) * line : used - room;
      page += 1 + Math.floor(over / room);
      used = over % room;
    }
  }
  return pages;
}
