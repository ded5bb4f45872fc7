/** A document with no markup in it: every string is plain text, which each renderer escapes. */
import type { Language } from "@casewright/schemas";

/** The author's own formatting. */
export type Mark = "bold" | "italic" | "struck" | "code";

export interface Run {
  text: string;
  /** `read` is to be read aloud. */
  style?: "strong" | "read";
  marks?: readonly Mark[];
  /** The anchor of a heading. */
  link?: string;
}

/** What a heading introduces. Word has a style for each, by which an import knows it again. */
export type Subject =
  "location" | "person" | "item" | "event" | "ending" | "handout" | "investigator";

export interface Heading {
  kind: "heading";
  level: 1 | 2 | 3 | 4;
  text: string;
  /** Letters and digits, and unique in the book. */
  anchor: string;
  subject?: Subject;
  /** It stands before the text: `3.`, `人物`, `资料 2`. */
  label?: string;
  newPage?: boolean;
  /** It is left out of the contents. */
  unlisted?: boolean;
}

export type PictureBlock = { kind: "picture"; caption: string; large?: boolean } & (
  | { asset: string }
  | { svg: string }
);

/** Paragraphs of one tone that follow one another share a box. In `stats`, tabs make columns. */
export type Tone = "read" | "keeper" | "quote" | "stats" | "handout";

/** The blocks that are the same while a book is being written and once it is done. */
export type Body<Text> =
  | { kind: "paragraph"; text: Text; tone?: Tone }
  /** `number` is its place in a numbered list of the author's. A `rule` is worded by the program. */
  | { kind: "bullet"; depth: number; text: Text; number?: number; rule?: boolean }
  | { kind: "table"; head?: Text[]; widths: number[]; rows: Text[][]; look?: "facts" | "cards" }
  | { kind: "code"; text: string }
  | { kind: "divider" }
  | PictureBlock;

export type Block = Heading | Body<Run[]>;

export interface Book {
  language: Language;
  title: string;
  /** What kind of book it is, and by whom. */
  subtitles: string[];
  /** With it, the title has a page to itself. */
  cover?: { picture?: PictureBlock; lines: string[] };
  /** The heading of the contents list. What players get has none. */
  contents?: string;
  blocks: Block[];
}

export const headingText = ({ label, text }: Heading) => (label ? `${label} ${text}` : text);

/** The headings that the contents list names. */
export const contentsOf = ({ blocks }: Book) =>
  blocks.filter(
    (block): block is Heading => block.kind === "heading" && block.level < 3 && !block.unlisted,
  );

export const picturesOf = ({ cover, blocks }: Book) =>
  [cover?.picture ?? [], blocks].flat().filter((block) => block.kind === "picture");

export const toneOf = (block: Block | undefined) =>
  block?.kind === "paragraph" ? block.tone : undefined;

/** For each picture that can be shown, a `data:` address. Uses of one picture share the object. */
export type PictureSources = ReadonlyMap<PictureBlock, { address: string }>;
