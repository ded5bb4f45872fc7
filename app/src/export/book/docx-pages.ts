/** Guesses the page of each heading from line counts, so that the contents have numbers before Word updates them. */
import { type Block, type Run, textWidth } from "@casewright/engine/book";
import { PAGE, TEXT_WIDTH } from "./docx-styles";

const ROOM = PAGE.height - 2 * PAGE.margin;
const HEADINGS = { 1: 1130, 2: 900, 3: 620 };

function heightOf(text: Run[], width: number, size: number, line: number): number {
  const rows = text
    .map((run) => run.text)
    .join("")
    .split("\n");
  const wrapped = (row: string) =>
    Math.max(1, Math.ceil((textWidth(row, 0.44) * size * 10) / width));
  return line * rows.reduce((sum, row) => sum + wrapped(row), 0);
}

/** The heights, in twips, of the pieces that a page break may fall between. */
function piecesOf(block: Block, line: number): number[] {
  switch (block.kind) {
    case "heading":
      return [HEADINGS[block.level]];
    case "paragraph":
      return [heightOf(block.text, TEXT_WIDTH, 21, line) + 60];
    case "bullet":
      return [heightOf(block.text, TEXT_WIDTH - 300 * (block.depth + 1), 21, line) + 60];
    case "box":
      return block.paragraphs.map((text) => heightOf(text, TEXT_WIDTH - 240, 21, line) + 260);
    case "table":
      return [...(block.head ? [[]] : []), ...block.rows].map((cells) => {
        const across = (column: number) => (TEXT_WIDTH * (block.widths[column] ?? 0)) / 100 - 200;
        return 110 + Math.max(280, ...cells.map((text, n) => heightOf(text, across(n), 19, 280)));
      });
    case "code":
      return [heightOf([block], TEXT_WIDTH, 18, line) + 60];
    case "picture":
      return ["svg" in block ? ROOM * 0.6 : 4400];
  }
}

export function estimatePages(blocks: Block[], line: number, firstPage: number) {
  const pages = new Map<Block, number>();
  let [page, used] = [firstPage, 0];
  for (const block of blocks) {
    if (block.kind === "heading" && block.newPage && used > 0) [page, used] = [page + 1, 0];
    for (const height of piecesOf(block, line)) {
      if (used > 0 && used + height > ROOM && height < ROOM / 2) [page, used] = [page + 1, 0];
      page += Math.floor((used + height) / ROOM);
      used = (used + height) % ROOM;
    }
    pages.set(block, page);
  }
  return pages;
}
