/** A book as it is being written: its text still names records by id. */

import { type Keeper, type Localized, type Scenario, translator } from "@casewright/schemas";
import { type Sentence, strong, type Voice, words } from "../../prose";
import type { Body, Heading } from "../model";

export type DraftHeading = Omit<Heading, "anchor"> & {
  /** The record that it introduces. */
  id?: string;
};
export type Draft = DraftHeading | Body<Sentence>;

export const pick = ({ language }: Voice, text: Localized) => translator(language)(text);

export const paragraph = (text: Sentence): Draft[] =>
  text.length > 0 ? [{ kind: "paragraph", text }] : [];

export const bullet = (text: Sentence, depth = 0): Draft => ({ kind: "bullet", depth, text });

export const heading = (level: Heading["level"], text: string, id?: string): DraftHeading => ({
  kind: "heading",
  level,
  text,
  id,
});

/** Nothing, if there is nothing to put under the heading. */
export const section = (title: DraftHeading, body: Draft[]): Draft[] =>
  body.length > 0 ? [title, ...body] : [];

const lines = (text: string | undefined) => (text ?? "").split(/[\r\n]+/).filter((l) => l.trim());

export function readAloud(text: string | undefined): Draft[] {
  const paragraphs = lines(text).map(words);
  return paragraphs.length > 0 ? [{ kind: "box", tone: "read", paragraphs }] : [];
}

export const picture = (asset: string | undefined, caption: string): Draft[] =>
  asset ? [{ kind: "picture", asset, caption }] : [];

export function keeperLines(voice: Voice, keeper: Keeper | undefined): Sentence[] {
  const { notes, secrets = [], enables = [], related = [] } = keeper ?? {};
  const labelled = (text: Localized, entries: string[]): Sentence[] =>
    entries.length > 0
      ? [
          [
            ...strong(pick(voice, text)),
            ...words(entries.join(pick(voice, { zh: "；", en: "; " }))),
          ],
        ]
      : [];
  const names = related.map(({ name }) => name);
  return [
    ...lines(notes).map(words),
    ...secrets.flatMap((secret) => labelled({ zh: "秘密：", en: "Secret: " }, [secret])),
    ...labelled({ zh: "作用：", en: "Enables: " }, enables),
    ...labelled({ zh: "相关：", en: "Related: " }, names),
  ];
}

export function keeperBox(voice: Voice, keeper: Keeper | undefined): Draft[] {
  const paragraphs = keeperLines(voice, keeper);
  return paragraphs.length > 0 ? [{ kind: "box", tone: "keeper", paragraphs }] : [];
}

export const locationNumbers = ({ locations = [] }: Scenario) =>
  new Map(locations.map(({ id }, index) => [id, index + 1]));
