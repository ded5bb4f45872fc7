import {
  type Address,
  type Audience,
  type Scenario,
  TABLES,
  type TableName,
} from "@casewright/schemas";
import { isObject, rowsOf } from "../../draft";
import { assetFile } from "../../format";
import { walkRecord, walkWalkthrough } from "./records";
import type { Reference, TextField } from "./visitor";

export interface Row {
  table: TableName | "head";
  index: number;
  record: unknown;
}

/** The head, then every record in table order. */
export function* everyRecord(scenario: Scenario): Generator<Row> {
  yield { table: "head", index: 0, record: scenario };
  for (const table of TABLES) {
    const rows = rowsOf(scenario, table);
    for (let index = 0; index < rows.length; index++) yield { table, index, record: rows[index] };
  }
}

/** Remembers the result for each frozen record: the editor's documents share all that an edit left alone. */
export function perRecord<Result>(compute: (table: Row["table"], record: unknown) => Result) {
  const caches = new Map<string, WeakMap<object, Result>>();
  return (table: Row["table"], record: unknown): Result => {
    if (!isObject(record) || !Object.isFrozen(record)) return compute(table, record);
    const cache = caches.get(table) ?? new WeakMap();
    caches.set(table, cache);
    const result = cache.get(record) ?? compute(table, record);
    cache.set(record, result);
    return result;
  };
}

export const referencesIn = perRecord((table, record): readonly Reference[] => {
  const found: Reference[] = [];
  walkRecord(table, record, { reference: (reference) => found.push(reference) });
  return found;
});

const cachedWalkthrough = perRecord((_, walkthrough): readonly Reference[] => {
  const found: Reference[] = [];
  walkWalkthrough(walkthrough, { reference: (reference) => found.push(reference) });
  return found;
});

export const referencesInWalkthrough = (walkthrough: unknown) =>
  cachedWalkthrough("head", walkthrough);

export const textsIn = perRecord((table, record): readonly TextField[] => {
  const found: TextField[] = [];
  walkRecord(table, record, { text: (field) => found.push(field) });
  return found;
});

export interface PlacedText {
  at: Address;
  text: string;
  audience: Audience;
}

/** Every name and piece of prose in the scenario. */
export function allTexts(scenario: Scenario): PlacedText[] {
  const found: PlacedText[] = [];
  for (const { table, index, record } of everyRecord(scenario)) {
    for (const { path, text, audience } of textsIn(table, record)) {
      found.push({ at: { table, index, path }, text, audience });
    }
  }
  return found;
}

/** The paths under `assets/` that a scenario shows or plays. */
export function assetsNamed(scenario: Scenario): Set<string> {
  const names = new Set<string>();
  for (const { table, record } of everyRecord(scenario)) {
    walkRecord(table, record, { asset: (name) => names.add(assetFile(name)) });
  }
  return names;
}
