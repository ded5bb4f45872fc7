import type { Address, Project, RecordOf } from "@casewright/schemas";
import { listOf, rowsOf, valueAt } from "../draft";
import { claimName, createRecord, pathOf, snapshot, writeAt } from "../edit";
import { writtenName } from "../prose";
import { prosePath, type SectionTable } from "./sections";

/** A stretch of a text field. */
export interface Passage {
  at: Address;
  /** What the draft calls it, if anything. */
  title?: string;
  /** Its words, and those before and after it in the field, as plain text. */
  text: string;
  earlier: string;
  later: string;
  /** The same three, as the field stores them. */
  source: string;
  before: string;
  after: string;
  /** The field with the stretch cut out. */
  without: string;
  /** The field with a link in its place, or after it if it `keeps` its words. */
  linked(id: string, label: string, keeps: boolean): string;
}

export const isProse = ({ table, path }: Address) => path.join() === prosePath(table).join();

/** An emptied field goes, but for a variant's text, which must be there. */
export function setText(draft: Project, at: Address, text: string): void {
  writeAt(draft, at, text || (at.path[0] === "description" && at.path.length > 1 ? "" : undefined));
  const keeper = { ...at, path: ["keeper"] };
  if (Object.keys(valueAt(draft, pathOf(keeper)) ?? {}).length === 0)
    writeAt(draft, keeper, undefined);
}

export function appendText(draft: Project, at: Address, text: string, gap = "\n\n"): void {
  const old = valueAt(draft, pathOf(at));
  setText(draft, at, [typeof old === "string" ? old : "", text].filter(Boolean).join(gap));
}

export function appendEntry(draft: Project, at: Address, entry: unknown): void {
  writeAt(draft, at, [...listOf(valueAt(snapshot(draft), pathOf(at)) as unknown[]), entry]);
}

/** A record with a name that no other of its table has. */
export function createSection<Table extends SectionTable>(
  draft: Project,
  table: Table,
  wanted: string,
  fields: Partial<RecordOf<Table>> = {},
) {
  const names = new Set(
    rowsOf(snapshot(draft.scenario), table).map((row) => writtenName(table, row)),
  );
  const name = claimName(names, wanted);
  return { ...createRecord(draft, table, name, fields), name };
}
