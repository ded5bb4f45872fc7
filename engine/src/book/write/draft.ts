/** A book as it is being written: its text still names records by id. */

import { type Localized, type Scenario, translator } from "@casewright/schemas";
import { type Segment, type Sentence, strong, type Voice, words } from "../../prose";
import type { Body, Heading, Run, Tone } from "../model";

export type DraftHeading = Omit<Heading, "anchor"> & {
  /** The record that it introduces. */
  id?: string;
};
export type DraftText = (Segment & Pick<Run, "marks">)[];
export type Draft = DraftHeading | Body<DraftText>;

export const pick = ({ language }: Voice, text: Localized) => translator(language)(text);

export const paragraph = (text: Sentence): Draft[] =>
  text.length > 0 ? [{ kind: "paragraph", text }] : [];

export const bullet = (text: Sentence, depth = 0): Draft => ({
  kind: "bullet",
  depth,
  text,
  rule: true,
});

export const heading = (
  level: Heading["level"],
  text: string,
  rest?: Partial<DraftHeading>,
): DraftHeading => ({ kind: "heading", level, text, ...rest });

/** Nothing, if there is nothing to put under the heading. */
export const section = (title: DraftHeading, body: Draft[]): Draft[] =>
  body.length > 0 ? [title, ...body] : [];

/** A chapter whose entries each have a page: the first shares that of the chapter's heading. */
export const pageEach = (entries: Draft[][]): Draft[] =>
  entries.flatMap((entry, position) =>
    entry.map((draft, row) => (position > 0 && row === 0 ? { ...draft, newPage: true } : draft)),
  );

export const boxed = (tone: Tone, paragraphs: DraftText[]): Draft[] =>
  paragraphs.filter(({ length }) => length > 0).map((text) => ({ kind: "paragraph", tone, text }));

export const linesOf = (text: string | undefined) =>
  (text ?? "")
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .map(words);

export const readAloud = (text: string | undefined) => boxed("read", linesOf(text));

export const picture = (asset: string | undefined, caption: string, large?: boolean): Draft[] =>
  asset ? [{ kind: "picture", asset, caption, large }] : [];

export function table(
  voice: Voice,
  columns: [Localized, width: number][],
  rows: DraftText[][],
): Draft[] {
  const head = columns.map(([title]) => words(pick(voice, title)));
  const widths = columns.map(([, width]) => width);
  return rows.length > 0 ? [{ kind: "table", head, widths, rows }] : [];
}

/** Such as `**秘密：**…`. */
export const labelled = (voice: Voice, label: Localized, text: Sentence): Sentence =>
  text.length > 0
    ? [...strong(pick(voice, { zh: `${label.zh}：`, en: `${label.en}: ` })), ...text]
    : [];

export const stacked = (lines: DraftText[]): DraftText =>
  lines
    .filter((line) => line.some(({ text }) => text))
    .flatMap((line, row) => (row > 0 ? [{ text: "\n" }, ...line] : line));

export const locationNumbers = ({ locations = [] }: Scenario) =>
  new Map(locations.map(({ id }, index) => [id, index + 1]));
