/** A document with no markup in it: every string is plain text, which each renderer escapes. */
import type { Language } from "@casewright/schemas";

export interface Run {
  text: string;
  /** `read` is to be read aloud. */
  style?: "strong" | "read";
  /** The anchor of a heading. */
  link?: string;
}

export interface Heading {
  kind: "heading";
  level: 1 | 2 | 3;
  text: string;
  /** Letters and digits, and unique in the book. */
  anchor: string;
  newPage?: boolean;
}

export type PictureBlock = { kind: "picture"; caption: string } & (
  | { asset: string }
  | { svg: string }
);

/** The blocks that are the same while a book is being written and once it is done. */
export type Body<Text> =
  | { kind: "paragraph"; text: Text }
  | { kind: "bullet"; depth: number; text: Text }
  | { kind: "box"; tone: "read" | "keeper"; paragraphs: Text[] }
  | { kind: "table"; head?: string[]; widths: number[]; rows: Text[][] }
  | { kind: "code"; text: string }
  | PictureBlock;

export type Block = Heading | Body<Run[]>;

export interface Book {
  language: Language;
  title: string;
  /** What kind of book it is, and by whom. */
  subtitles: string[];
  /** The heading of the contents list. Handouts have none. */
  contents?: string;
  blocks: Block[];
}

/** The headings that the contents list names. */
export const contentsOf = ({ blocks }: Book) =>
  blocks.filter((block): block is Heading => block.kind === "heading" && block.level < 3);

export const picturesOf = ({ blocks }: Book) => blocks.filter((block) => block.kind === "picture");

/** A `data:` address for each picture that can be shown. */
export type PictureSources = ReadonlyMap<PictureBlock, string>;
