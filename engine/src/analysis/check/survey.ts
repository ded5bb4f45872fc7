import {
  PLAYER,
  type RecordOf,
  type Role,
  type Scenario,
  TABLES,
  type TableName,
} from "@casewright/schemas";
import { entry as kept, RECORDS_PER_STEP, type Steps } from "../../collections";
import { rowsOf } from "../../draft";
import { parseMark } from "../../format";
import { kindName, writtenName } from "../../prose";
import { skillKey } from "../../rules";
import { type Diagnostic, type Report, severityOf } from "../diagnostic";
import type { Named } from "../messages/message";
import { namedRecord } from "../messages/names";
import type { Row } from "../walk/collect";
import type { Reference } from "../walk/visitor";
import { type Inspection, inspect } from "./inspect";
import { nearest } from "./nearest";
import { isGoal } from "./raises";
import { realign } from "./realign";
import { Tally } from "./tally";

export interface Entry<Record = unknown> extends Row {
  record: Record;
  id: string | undefined;
  found: Inspection;
  /** Its references were found to have no problem. */
  proven: boolean;
}

/** The roles whose references some check wants all together. */
const INDEXED_ROLES = ["name", "listed", "person", "speaker", "destination"] as const;
type IndexedRole = (typeof INDEXED_ROLES)[number];
const isIndexed = (role: Role): role is IndexedRole =>
  (INDEXED_ROLES as readonly Role[]).includes(role);
type Uses = Record<IndexedRole, { entry: Entry; reference: Reference }[]>;
const noUses = (): Uses => ({ name: [], listed: [], person: [], speaker: [], destination: [] });

const kindOf = (entry?: Entry) => (entry?.found.fights ? "fighter" : entry?.table);

type Position = Pick<Row, "table" | "index">;
const ORDER: readonly Row["table"][] = ["head", ...TABLES];
export const byPosition = (a: Position, b: Position) =>
  ORDER.indexOf(a.table) - ORDER.indexOf(b.table) || a.index - b.index;

/** How many candidates all of a check's guesses may look at, so that a broken draft stays quick. */
const GUESS_BUDGET = 200_000;

/**
 * What the scenario as a whole declares, sets and reads. It follows the scenario from one version to
 * the next by taking out the rows that left and adding those that came.
 */
export class Survey {
  scenario = {} as Scenario;
  /** What has been reported about this version. */
  diagnostics: Diagnostic[] = [];
  entries: Entry[] = [];
  /** The first record with each id. */
  readonly byId = new Map<string, Entry>();
  /** The later ones. */
  duplicates: Entry[] = [];
  uses = noUses();
  /** The marks that hold at the start, or that some effect makes hold. */
  readonly raised = new Tally();
  /** The ids that some effect changes, calls or ends with, and those that some condition or text reads. */
  readonly written = new Tally();
  readonly read = new Tally();
  /** The items and people that something moves into play. */
  readonly moved = new Tally();
  /** The undeclared switches that have had their one warning. */
  readonly warnedOf = new Set<string>();
  /** By `skillKey`. */
  readonly skills = {
    rolled: new Tally(),
    result: new Tally(),
    value: new Tally(),
    changed: new Tally(),
  };
  /** The ids about which something has changed, so that a proven record that uses one may now be wrong. */
  readonly shaken = new Set<string>();

  readonly #tables = new Map<
    Row["table"],
    { rows: readonly unknown[]; entries: (Entry | undefined)[]; isWhole: boolean }
  >();
  readonly #sound = new Map<Row["table"], readonly Entry[]>();
  readonly #withUses = new Set<Entry>();
  /** What the beats' goals added to the tallies. */
  #goals: [Tally, string][] = [];
  /** Since the last whole version: what kind of record each id was, and the marks that lost a source. */
  readonly #formerKinds = new Map<string, string | undefined>();
  readonly #lowered = new Set<string>();
  #idsClash = false;
  #guessBudget = GUESS_BUDGET;

  /** Starts on a version. Until `follow` has finished, only `reporter` may be used. */
  begin(scenario: Scenario): void {
    if (scenario.clock !== this.scenario.clock) this.shaken.add("time");
    for (const id of this.warnedOf) this.shaken.add(id);
    this.warnedOf.clear();
    this.scenario = scenario;
    this.diagnostics = [];
    this.#guessBudget = GUESS_BUDGET;
  }

  /** Can be given up at any pause: the next call goes on from what was done. */
  *follow(): Steps<void> {
    for (const table of ORDER) {
      const rows = table === "head" ? [this.scenario] : rowsOf(this.scenario, table);
      const old = this.#tables.get(table) ?? { rows: [], entries: [], isWhole: false };
      if (old.rows === rows && old.isWhole) continue;
      const { aligned: entries, gone } = realign(old.rows, old.entries, rows);
      const now = { rows, entries, isWhole: false };
      this.#tables.set(table, now);
      this.#sound.delete(table);
      for (const entry of gone) this.#count(entry, -1);
      for (let index = 0, added = 0; index < rows.length; index++) {
        const entry = entries[index];
        if (entry) entry.index = index;
        else {
          entries[index] = this.#add({ table, index, record: rows[index] });
          if (++added % RECORDS_PER_STEP === 0) yield;
        }
      }
      now.isWhole = true;
      yield;
    }
    this.#finish();
  }

  #add({ table, index, record }: Row): Entry {
    const found = inspect(table, record);
    const entry: Entry = { table, index, record, id: found.id, found, proven: false };
    this.#count(entry, 1);
    return entry;
  }

  #count(entry: Entry, by: 1 | -1): void {
    const { id, found } = entry;
    if (id !== undefined) {
      const holder = this.byId.get(id);
      if (this.entries.length > 0 && !this.#formerKinds.has(id))
        this.#formerKinds.set(id, kindOf(holder));
      if (by < 0 && holder === entry) this.byId.delete(id);
      else if (by > 0 && !holder) this.byId.set(id, entry);
      else this.#idsClash = true;
    }
    for (const mark of found.raises) {
      this.raised.count(mark, by);
      if (by < 0) this.#lowered.add(mark);
    }
    for (const { name, use } of found.skills ?? []) this.skills[use].count(skillKey(name), by);
    for (const reference of found.references) {
      const { role, access, word, on, other } = reference;
      if (isIndexed(role)) this.#withUses[by > 0 ? "add" : "delete"](entry);
      if (access === "read") this.read.count(reference.id, by);
      else if (role === "call" || (access === "write" && role !== "take")) {
        this.written.count(reference.id, by);
        if (role === "subject" ? other : on && word === "held") this.moved.count(reference.id, by);
      }
    }
  }

  /** Settles what waited on knowing every record. */
  #finish(): void {
    this.entries = ([] as Entry[]).concat(...ORDER.map(this.all));
    if (this.#idsClash || this.duplicates.length > 0) this.#indexIds();
    this.uses = noUses();
    for (const entry of [...this.#withUses].sort(byPosition)) {
      for (const reference of entry.found.references) {
        if (isIndexed(reference.role)) this.uses[reference.role].push({ entry, reference });
      }
    }
    this.#countGoals();
    for (const [id, kind] of this.#formerKinds) {
      if (kindOf(this.byId.get(id)) === kind) continue;
      this.shaken.add(id);
      if (kind === "investigators") this.shaken.add(PLAYER);
    }
    for (const mark of this.#lowered)
      if (!this.raised.has(mark)) this.shaken.add(parseMark(mark).id);
    // What is given to the actor is given to any member, and the reverse.
    const members = [PLAYER, ...this.all("investigators").flatMap(({ id }) => id ?? [])];
    if (members.some((id) => this.shaken.has(id))) for (const id of members) this.shaken.add(id);
    this.#formerKinds.clear();
    this.#lowered.clear();
  }

  #indexIds(): void {
    this.#idsClash = false;
    const former = this.duplicates;
    this.duplicates = [];
    this.byId.clear();
    for (const entry of this.entries) {
      if (entry.id === undefined) continue;
      if (this.byId.has(entry.id)) this.duplicates.push(entry);
      else this.byId.set(entry.id, entry);
    }
    for (const { id = "" } of [...former, ...this.duplicates]) this.shaken.add(id);
  }

  #countGoals(): void {
    for (const [tally, key] of this.#goals) {
      tally.count(key, -1);
      if (tally === this.raised) this.#lowered.add(key);
    }
    this.#goals = [];
    const add = (tally: Tally, key: string) => {
      tally.count(key, 1);
      this.#goals.push([tally, key]);
    };
    for (const entry of this.all("beats")) {
      const goals = entry.found.references.filter((use) => isGoal(entry, use));
      const isMarkedDone = goals.length > 0 && this.raised.has(`${entry.id}:done`);
      for (const { id } of goals) {
        const isFact = this.tableOf(id) === "facts";
        if (!isFact || isMarkedDone) add(this.raised, id);
        if (isFact) add(this.raised, `${entry.id}:done`);
        if (isFact) add(this.read, id);
      }
    }
  }

  reporter =
    ({ table, index }: Position): Report =>
    (code, path, values, ...offered) => {
      const remedies = offered.flatMap((remedy) => remedy || []);
      const at = { table, index, path };
      this.diagnostics.push({ code, severity: severityOf(code), at, values, remedies });
    };

  named = (id: string | null) => namedRecord(this.scenario, id);

  tableOf = (id: string) => this.byId.get(id)?.table;

  isMember = (id: string) => id === PLAYER || this.tableOf(id) === "investigators";

  all = (table: Row["table"]) => (this.#tables.get(table)?.entries ?? []) as Entry[];

  /** The records of a table whose shape is right. */
  sound = <Table extends TableName>(table: Table) =>
    kept(this.#sound, table, () =>
      this.all(table).filter(({ found }) => found.sound),
    ) as readonly Entry<RecordOf<Table>>[];

  /** The nearest candidate, while the budget lasts. `pool` is what the candidates are drawn from. */
  guess(typed: string, pool: { size: number }, candidates: () => Iterable<string>) {
    this.#guessBudget -= pool.size;
    return this.#guessBudget + pool.size > 0 ? nearest(typed, candidates()) : undefined;
  }
}

/** Such as `地点“书房”`. */
export function label({ table, record, id = "" }: Entry): Named {
  const name = writtenName(table, record) || id;
  return {
    zh: `${kindName(table, "zh")}“${name}”`,
    en: `the ${kindName(table, "en").toLowerCase()} "${name}"`,
    written: name === id ? "" : id,
  };
}
