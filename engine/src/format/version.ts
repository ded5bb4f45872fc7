/** A scenario is stored in the lowest format that has all that it uses, so that older releases open what they can play. */
import {
  formOf,
  Head,
  LIMITS,
  type Part,
  PLAYER,
  partOf,
  recordSchemas,
  type Scenario,
  TABLES,
  type TableName,
} from "@casewright/schemas";
import { allAtOnce, RECORDS_PER_STEP, type Steps } from "../collections";
import { changedRows, isObject, rowsOf } from "../draft";
import { parseMark } from "./text";

const FIRST_AMOUNT = /^\s*[-+−]?\s*(?:\d*d\d+\s*(?:[-+−]\s*\d+)?|\d+)\s*$/i;
const isSum = (text: string) =>
  text
    .normalize("NFKC")
    .split("/")
    .some((side) => !FIRST_AMOUNT.test(side));

interface Uses {
  isNew: boolean;
  /** Whose states its marks name. Those of an investigator are new. */
  owners: string[];
}

function gather(value: unknown, declared: Part, uses: Uses, depth: number): void {
  const part = formOf(declared, value);
  if (!part || uses.isNew || depth > LIMITS.nesting) return;
  const isEmpty = Array.isArray(value) && value.length === 0;
  if ((declared.since ?? part.since) && !isEmpty) uses.isNew = true;
  else if (typeof value === "string") {
    if (part.dice || part.losses) uses.isNew = isSum(value);
    // Of all the words that a schema lists, this is the only new one.
    if (!part.isFree && !part.role && value === "mp") uses.isNew = true;
    const { id, word } = part.role === "mark" ? parseMark(value) : { id: "", word: undefined };
    if (word !== undefined) uses.owners.push(id);
  } else if (Array.isArray(value)) {
    for (const entry of part.entry ? value : []) gather(entry, part.entry as Part, uses, depth + 1);
  } else if (isObject(value)) {
    for (const [key, field] of part.fields ?? [])
      if (value[key] !== undefined) gather(value[key], field, uses, depth + 1);
  }
}

/** An edit leaves most records the same objects, so each is looked into once. */
const seen = new WeakMap<object, Uses>();
const NOTHING: Uses = { isNew: false, owners: [] };

function usesOf(record: unknown, part: Part): Uses {
  const isKept = isObject(record) && Object.isFrozen(record);
  const known = isKept ? seen.get(record) : undefined;
  if (known) return known;
  const uses: Uses = { isNew: false, owners: [] };
  gather(record, part, uses, 0);
  if (isKept) seen.set(record, uses.isNew || uses.owners.length > 0 ? uses : NOTHING);
  return uses;
}

/** The latest version of each table that used nothing new. Only the rows that differ from it need a look. */
const plainTables = new Map<TableName, { rows: readonly unknown[]; members: string }>();

export function* formatInSteps(scenario: Scenario): Steps<number> {
  const ids = [PLAYER, ...rowsOf(scenario, "investigators").map((record) => record?.id)];
  const members = JSON.stringify(ids);
  const needsTwo = ({ isNew, owners }: Uses) => isNew || owners.some((id) => ids.includes(id));
  if (rowsOf(scenario, "regions").length > 0 || needsTwo(usesOf(scenario, partOf(Head)))) return 2;
  for (const table of TABLES) {
    const [rows, part] = [rowsOf(scenario, table), partOf(recordSchemas[table])];
    const plain = plainTables.get(table);
    const isComparable = plain?.members === members && plain.rows.length === rows.length;
    for (const index of isComparable ? changedRows(plain.rows, rows) : rows.keys()) {
      if (needsTwo(usesOf(rows[index], part))) return 2;
      if (index % RECORDS_PER_STEP === 0) yield;
    }
    if (Object.isFrozen(rows)) plainTables.set(table, { rows, members });
  }
  return 1;
}

/** Safe on a draft. */
export const formatOf = (scenario: Scenario): number => allAtOnce(formatInSteps(scenario));

/** For what is written out: a file that was edited by hand may claim too low a format. */
export const withTrueFormat = (scenario: Scenario): Scenario =>
  scenario.format === 1 && formatOf(scenario) > 1 ? { ...scenario, format: 2 } : scenario;
