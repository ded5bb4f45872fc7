import {
  referencesIn,
  textsIn,
  WANTED,
  type Wanted,
  walkRecord,
} from "@casewright/engine/analysis";
import { findRecord, listOf, rowsOf, startsWith, valueAt } from "@casewright/engine/draft";
import { sameJson } from "@casewright/engine/files";
import {
  describeCondition,
  describeEffect,
  kindName,
  mention,
  plainText,
  type Voice,
  writtenName,
} from "@casewright/engine/prose";
import { HERE, type Path, type Role, TABLES } from "@casewright/schemas";
import type { Span } from "../../../parts/json-editor/monaco/model";
import { fixedWords, markTables } from "../../../parts/logic";
import type { Spot } from "./outline";

const OFFERS: Record<Role, Wanted> = {
  ...WANTED,
  mark: { tables: markTables("holds") },
  switch: { tables: ["switches"] },
  name: { tables: TABLES },
  link: { tables: TABLES },
  bookmark: { tables: TABLES },
  take: { tables: [] },
  layout: { tables: [] },
};

/** The part of a string that names a record, or is about to. */
export interface Mention extends Span {
  role: Role;
  id: string;
  /** `start` and `end` then span a mark's word, not its id. */
  inWord?: boolean;
}

export function mentionAt(
  text: string,
  offset: number,
  { at, record, string }: Spot,
): Mention | undefined {
  if (!string) return undefined;
  const [before, after] = [text.slice(string.start, offset), text.slice(offset, string.end)];
  const isHere = ({ path }: { path: Path }) => sameJson(path, at.path);
  const opened = /\{\{\s*([^\s{}]*)$/.exec(before)?.[1];
  if (opened !== undefined && textsIn(at.table, record).some(isHere)) {
    const rest = /^[^\s{}]*(?=\s*\}\})/.exec(after)?.[0] ?? "";
    return {
      role: "placeholder",
      id: opened + rest,
      start: offset - opened.length,
      end: offset + rest.length,
    };
  }
  const reference = referencesIn(at.table, record).find(
    (found) => isHere(found) && found.role !== "placeholder" && found.role !== "link",
  );
  if (!reference) return undefined;
  const { role, id } = reference;
  const colon = role === "mark" ? (before + after).indexOf(":") : -1;
  if (colon < 0) return { role, id, ...string };
  return colon < before.length
    ? { role, id, start: string.start + colon + 1, end: string.end, inWord: true }
    : { role, id, start: string.start, end: string.start + colon };
}

export interface Candidate {
  insert: string;
  name: string;
  kind?: string;
}

export function candidatesFor(voice: Voice, { role, id, inWord }: Mention): Candidate[] {
  const { scenario, language } = voice;
  if (inWord) {
    const found = findRecord(scenario, id);
    const states = listOf(valueAt(found?.record, ["states"]) as string[]);
    const words = new Set([...fixedWords("holds", id, scenario), ...states.map(String)]);
    return [...words].map((word) => ({
      insert: word,
      name: plainText(describeCondition(voice, `${id}:${word}`)),
    }));
  }
  const { tables, words: builtIn = [] } = OFFERS[role];
  const records = tables.flatMap((table) =>
    rowsOf(scenario, table).flatMap((record) => {
      if (typeof record?.id !== "string") return [];
      const name = writtenName(table, record) || record.id;
      return [
        { insert: role === "name" ? name : record.id, name, kind: kindName(table, language) },
      ];
    }),
  );
  const undeclared = builtIn.filter((word) => !findRecord(scenario, word));
  return [
    ...records,
    ...undeclared.map((insert) => ({ insert, name: plainText(mention(voice, insert)) })),
  ];
}

export const isBuiltIn = ({ role, id }: Mention) => id === HERE || OFFERS[role].words?.includes(id);

/** The innermost condition or effect around a spot, in words. */
export function sentenceAt(voice: Voice, { at, record }: Spot): string | undefined {
  let found: { depth: number; text: string } | undefined;
  const consider = (path: Path, describe: () => string) => {
    const isAround = startsWith(at.path, path);
    if (isAround && path.length > (found?.depth ?? 0))
      found = { depth: path.length, text: describe() };
  };
  walkRecord(at.table, record, {
    condition: ({ value }, path) =>
      consider(path, () => plainText(describeCondition(voice, value))),
    effect: ({ value }, path) => consider(path, () => plainText(describeEffect(voice, value))),
  });
  return found?.text;
}
