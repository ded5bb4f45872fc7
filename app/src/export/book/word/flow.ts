/** A book's blocks as Word sees them: paragraphs in styles, and tables. */
import {
  type Block,
  type Book,
  type Heading,
  type PictureBlock,
  type Run,
  toneOf,
} from "@casewright/engine/book";
import type { Drawing } from "./drawings";
import { LISTS, type StyleId } from "./styles";

export interface Paragraph {
  style: StyleId;
  text: Run[];
  keepNext?: boolean;
  newPage?: boolean;
  before?: number;
  list?: { id: number; level: number };
  heading?: Heading;
  drawing?: Drawing;
}
export type Table = Extract<Block, { kind: "table" }>;

/** Pages that lie one way. */
export interface Section {
  sideways: boolean;
  parts: (Paragraph | Table)[];
}

export const DEEPEST_BULLET = 8;
const TONES = {
  read: "ReadAloud",
  keeper: "KeeperNote",
  quote: "Quote",
  stats: "StatBlock",
  handout: "HandoutText",
} as const;
const SUBJECTS = {
  location: "LocationHeading",
  person: "PersonHeading",
  item: "ItemHeading",
  event: "EventHeading",
  ending: "EndingHeading",
  handout: "HandoutHeading",
  investigator: "InvestigatorHeading",
} as const;

export const plain = (style: StyleId, text = ""): Paragraph => ({ style, text: [{ text }] });

export function flowOf(book: Book, drawingOf: (block: PictureBlock) => Drawing | undefined) {
  /** The first number of each of the author's numbered lists, and by depth the list that is open. */
  const starts: { level: number; number: number }[] = [];
  const open: { id: number; next: number }[] = [];
  function listOf(level: number, number?: number) {
    if (number === undefined) return { id: LISTS.bullets, level };
    const list = open[level];
    const id =
      list?.next === number ? list.id : Object.keys(LISTS).length + starts.push({ level, number });
    open[level] = { id, next: number + 1 };
    return { id, level };
  }

  function partsOf(block: Block, previous?: Block, next?: Block): Section["parts"] {
    switch (block.kind) {
      case "heading": {
        const style = block.subject ? SUBJECTS[block.subject] : (`Heading${block.level}` as const);
        return [{ ...plain(style, block.text), heading: block, newPage: block.newPage }];
      }
      case "paragraph": {
        const { tone, text } = block;
        const leadsIn = toneOf(next) === "read" || next?.kind === "bullet" || next?.kind === "code";
        const before = previous?.kind === "bullet" ? 140 : undefined;
        if (!tone) return [{ style: "Normal", text, keepNext: leadsIn, before }];
        if (tone !== "stats")
          return [{ style: TONES[tone], text, keepNext: tone === "read" && toneOf(next) === tone }];
        const [isFirst, isLast] = [previous, next].map((other) => toneOf(other) !== tone);
        const line: Paragraph = {
          style: TONES[tone],
          text,
          keepNext: !isLast,
          before: isFirst ? 140 : undefined,
        };
        return isLast ? [line, plain("Gap")] : [line];
      }
      case "bullet": {
        const list = listOf(Math.min(block.depth, DEEPEST_BULLET), block.number);
        const keepNext = next?.kind === "bullet" && next.depth > block.depth;
        return [{ style: block.rule ? "Rule" : "ListParagraph", text: block.text, list, keepNext }];
      }
      case "table":
        return [block, plain("Gap")];
      case "code":
        return [plain("Command", block.text)];
      case "divider":
        return [plain("Divider")];
      case "picture": {
        const drawing = drawingOf(block);
        if (drawing) return [{ ...plain("Picture"), drawing }];
        return "asset" in block ? [plain("Picture", `(${block.asset})`)] : [];
      }
    }
  }

  const sections: Section[] = [];
  for (const [position, block] of book.blocks.entries()) {
    const next = book.blocks[position + 1];
    // A wide map, with its heading, gets a page turned sideways.
    const shown = block.kind === "heading" ? next : block;
    const sideways = shown?.kind === "picture" && !!drawingOf(shown)?.sideways;
    if (sections.at(-1)?.sideways !== sideways) sections.push({ sideways, parts: [] });
    sections.at(-1)?.parts.push(...partsOf(block, book.blocks[position - 1], next));
  }
  return { sections, starts };
}
