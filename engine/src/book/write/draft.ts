/** A book as it is being written: its text still names records by id. */

import { type Keeper, pickIn, type Scenario } from "@casewright/schemas";
import { joined, phrase, type Segment, type Voice, words } from "../../prose";
import type { Body, Heading, Run } from "../model";

export type Text = (Segment & Pick<Run, "style">)[];

export type DraftHeading = Omit<Heading, "anchor"> & {
  /** The record that it introduces. */
  id?: string;
};
export type Draft = DraftHeading | Body<Text>;

export const strong = (text: Text | string): Text =>
  (typeof text === "string" ? words(text) : text).map((run) => ({ ...run, style: "strong" }));

export const aloud = (text: string): Text => [{ text, style: "read" }];

export const pick = ({ language }: Voice, zh: string, en: string) => pickIn(language)(zh, en);

/** Whole sentences, one after another. */
export const prose = (voice: Voice, ...sentences: (Text | undefined | false)[]): Text =>
  joined(
    sentences.filter((sentence): sentence is Text => !!sentence && sentence.length > 0),
    phrase(voice, "", " "),
  );

export const paragraph = (text: Text): Draft[] =>
  text.length > 0 ? [{ kind: "paragraph", text }] : [];

export const bullet = (text: Text, depth = 0): Draft => ({ kind: "bullet", depth, text });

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

export function keeperLines(voice: Voice, keeper: Keeper | undefined): Text[] {
  const { notes, secrets = [], enables = [], related = [] } = keeper ?? {};
  const labelled = (zh: string, en: string, entries: string[]): Text[] =>
    entries.length > 0
      ? [[...strong(pick(voice, zh, en)), ...words(entries.join(pick(voice, "；", "; ")))]]
      : [];
  const names = related.map(({ name }) => name);
  return [
    ...lines(notes).map(words),
    ...secrets.flatMap((secret) => labelled("秘密：", "Secret: ", [secret])),
    ...labelled("作用：", "Enables: ", enables),
    ...labelled("相关：", "Related: ", names),
  ];
}

export function keeperBox(voice: Voice, keeper: Keeper | undefined): Draft[] {
  const paragraphs = keeperLines(voice, keeper);
  return paragraphs.length > 0 ? [{ kind: "box", tone: "keeper", paragraphs }] : [];
}

export const locationNumbers = ({ locations = [] }: Scenario) =>
  new Map(locations.map(({ id }, index) => [id, index + 1]));
