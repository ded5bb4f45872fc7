import type { Line, Span } from "@casewright/engine/import";
import { child, descendants, type Element } from "./xml";

/** A cell of prose holds one line. */
const joined = (lines: Line[]): Span[] =>
  lines.flatMap(({ spans }, index) => (index > 0 ? [{ text: " " }, ...spans] : spans));

/** Authors also use tables as frames and to lay out a page. Such cells are read as ordinary text. */
export function tableLines(table: Element, read: (cell: Element) => Line[]): Line[] {
  const rows = descendants(table, "tr")
    .filter((row) => !child(row, "trPr", "del"))
    .map((row) => descendants(row, "tc").map(read));
  const isFrame = rows.every((cells) => cells.length < 2);
  const notes: Line[] = [];
  let isOpen = false;
  const lines = rows.flatMap((row): Line[] => {
    const cells = row.map((cell) => cell.filter(({ aside }) => !aside));
    const isLayout = cells.some(
      (cell) => cell.length > 3 || cell.some((line) => line.cells || line.level),
    );
    const tight = isOpen;
    isOpen = !isFrame && !isLayout;
    if (isFrame && rows.length < 4 && !cells.flat().some((line) => line.level))
      return row.flat().map((line) => (line.cells ? line : { ...line, frame: "quote" }));
    if (!isOpen) return row.flat();
    for (const line of row.flat()) if (line.aside) notes.push(line);
    return [{ spans: [], cells: cells.map(joined), tight }];
  });
  return lines.concat(notes);
}
