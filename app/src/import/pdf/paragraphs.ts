/** From the rows of all pages to paragraphs, less what is printed on every page. */
import { addTo } from "@casewright/engine/collections";
import {
  commonest,
  isPageNumber,
  isPicture,
  type Line,
  type SetLine,
  spansText,
  unwrap,
  withMargins,
  withTypedBullet,
} from "@casewright/engine/import";
import type { Row } from "./rows";

export interface Sheet {
  rows: Row[];
  width: number;
  height: number;
  /** Readers' notes and typed-on text. */
  notes: string[];
}

/** Headers, footers, page numbers, backgrounds and watermarks. */
function furnitureOf(sheets: readonly Sheet[], bodySize: number): Set<Row> {
  const alike = new Map<string, Row[]>();
  const furniture = new Set<Row>();
  const atEdge = new Set<Row>();
  for (const { rows, height } of sheets) {
    const ys = rows.filter(({ spans }) => !spans.some(isPicture)).map(({ y }) => y);
    const [top, bottom] = [
      ys.reduce((a, b) => Math.min(a, b), height),
      ys.reduce((a, b) => Math.max(a, b), 0),
    ];
    for (const row of rows) {
      const text = spansText(row.spans).trim();
      const isOutermost = row.y < top + 2 || row.y > bottom - 2;
      const isInMargin = row.y < height * 0.085 || row.y > height * 0.92;
      if (isOutermost && isInMargin) atEdge.add(row);
      if (
        atEdge.has(row) &&
        /\d|^[ivx]+$/i.test(text) &&
        text.length < 16 &&
        !/\t/.test(text) &&
        isPageNumber(text)
      )
        furniture.add(row);
      const key = row.spans[0]?.picture ?? (atEdge.has(row) ? text.replace(/[\d\s]+/g, "") : text);
      if (key) addTo(alike, `${Math.round(row.y / 4)} ${key}`, row);
    }
  }
  for (const rows of alike.values()) {
    const [first] = rows as [Row];
    const isSlight = atEdge.has(first) && first.size <= bodySize + 0.1;
    const least = isSlight
      ? Math.max(2, Math.min(4, sheets.length / 3))
      : Math.max(3, sheets.length * 0.7);
    if (rows.length >= least) for (const row of rows) furniture.add(row);
  }
  return furniture;
}

/** Gives the place within a range at which most long rows begin or end: a column's edge. */
function edgesOf(places: readonly number[]) {
  const counts = new Map<number, number>();
  for (const place of places)
    counts.set(Math.round(place), (counts.get(Math.round(place)) ?? 0) + 1);
  const least = Math.max(3, Math.max(0, ...counts.values()) / 8);
  const edges = [...new Set([...counts.keys()].flatMap((place) => [place, place + 1]))]
    .map((place) => [place, (counts.get(place) ?? 0) + (counts.get(place - 1) ?? 0)] as const)
    .filter(([, rows]) => rows >= least)
    .sort(([a], [b]) => a - b);
  return (from: number, to: number) => {
    const first = Math.round(from);
    return edges.filter(([place]) => place >= first && place < first + to - from);
  };
}

export function paragraphsOf(sheets: readonly Sheet[]): Line[] {
  const all = sheets.flatMap(({ rows }) => rows);
  const bodySize = commonest(all.map((row) => [row.size, spansText(row.spans).length])) ?? 1;
  const furniture = furnitureOf(sheets, bodySize);
  const long = all.filter((row) => !furniture.has(row) && row.right - row.left > row.size * 11);
  const lefts = edgesOf(long.map(({ left }) => left));
  const rights = edgesOf(long.map(({ right }) => right));
  const roomAfter = ({ right, size }: Row) => {
    const edge = commonest(rights(right - size * 1.2, right + size * 7));
    return edge === undefined ? Infinity : Math.max(0, edge - right) / size;
  };
  /** From a full row to the next. */
  const leading = commonest(
    all.flatMap((row, at) => {
      const step = Math.round(((all[at + 1]?.y ?? 0) - row.y) * 2) / 2;
      return step > 0 && row.size === bodySize && roomAfter(row) < 1 ? [[step, 1] as const] : [];
    }),
  );

  const set = sheets.flatMap(({ rows, width, notes }): SetLine[] => {
    const kept = rows.filter((row) => !furniture.has(row));
    const lines = kept.map((row, at) => {
      const { spans, left, right, size, y } = row;
      if (spans.some(isPicture)) return { spans, indent: 0, room: Infinity };
      const indent = (left - (lefts(left - size * 4.5, left + 2)[0]?.[0] ?? left)) / size;
      const step = y - (kept[at - 1]?.y ?? y);
      const spaced = step > (leading ?? size * 1.6) * Math.max(1, size / bodySize) * 1.18;
      const centred = Math.abs(left + right - width) < size * 2 && right - left < width / 2;
      // A frame has a measure of its own, at which its sentences break off.
      const isFramed =
        /^(?=.*[，。]).*[\p{Script=Han}，、]$/u.test(spansText(spans)) &&
        [kept[at - 1], kept[at + 1]].some(
          (other) => other && Math.abs(other.right - right) < size / 2,
        );
      const room = right - left < size * 10 ? Infinity : isFramed ? 0 : roomAfter(row);
      return withTypedBullet({ spans, size, indent, room, spaced, centred });
    });
    const asides = notes.map((text) => ({
      spans: [{ text: `※ ${text}` }],
      aside: true,
      indent: 0,
      room: Infinity,
    }));
    return [...lines, ...asides];
  });
  return withMargins(unwrap(set), [...furniture]);
}
