import { INVENTORY, type RecordOf, type Scenario, type TableName } from "@casewright/schemas";
import { kindName, writtenName } from "../../prose";
import { listOf, skillKey, valueAt } from "../../rules";
import type { Report } from "../diagnostic";
import { inBoth } from "../messages/message";
import type { Row } from "../walk/collect";
import type { Reference } from "../walk/visitor";
import { type Inspection, inspect } from "./inspect";
import { nearest } from "./nearest";

export interface Entry<Record = unknown> extends Row {
  record: Record;
  id: string | undefined;
  found: Inspection;
}

/** Such as `sw.alarm` or `item.box:open`. */
export const markOf = ({ id, word }: Pick<Reference, "id" | "word">) =>
  word === undefined ? id : `${id}:${word}`;

/** How many candidates all of a check's guesses may look at, so that a broken draft stays quick. */
const GUESS_BUDGET = 200_000;

/** What the scenario as a whole declares, sets and reads. */
export class Survey {
  readonly entries: Entry[] = [];
  /** The first record with each id. */
  readonly byId = new Map<string, Entry>();
  /** The marks that hold at the start, or that some effect makes hold. */
  readonly raised = new Set<string>();
  /** The ids that some effect changes, calls or ends with, and those that some condition or text reads. */
  readonly written = new Set<string>();
  readonly read = new Set<string>();
  /** The items and people that something moves into play. */
  readonly moved = new Set<string>();
  /** The undeclared switches that have had their one warning. */
  readonly warnedOf = new Set<string>();
  /** By `skillKey`. */
  readonly skills = {
    rolled: new Set<string>(),
    result: new Set<string>(),
    value: new Set<string>(),
  };

  readonly #sound = new Map<Row["table"], Entry[]>();
  readonly #skillKeys = new Map<string, string>();
  #guessBudget = GUESS_BUDGET;

  constructor(
    readonly scenario: Scenario,
    readonly reporter: (row: Pick<Row, "table" | "index">) => Report,
  ) {}

  add({ table, index, record }: Row): void {
    const written = table === "head" ? undefined : valueAt(record, ["id"]);
    const id = typeof written === "string" ? written : undefined;
    const entry: Entry = { table, index, record, id, found: inspect(table, record) };
    this.entries.push(entry);
    if (id !== undefined && !this.byId.has(id)) this.byId.set(id, entry);
    if (!this.#sound.has(table)) this.#sound.set(table, []);
    if (entry.found.sound) this.#sound.get(table)?.push(entry);

    for (const reference of entry.found.references) this.#note(reference, entry);
    for (const { name, use } of entry.found.skills ?? []) this.skills[use].add(this.skillKey(name));
    if (id === undefined) return;
    const { on, states, at, status, ready, done, fail } = record as Record<string, unknown>;
    const raise = (word: unknown) => this.raised.add(`${id}:${word}`);
    if (table === "switches" && on === true) this.raised.add(id);
    if (table === "items" || table === "npcs") for (const word of listOf(states as [])) raise(word);
    if (table === "items" && at === INVENTORY) raise("held");
    if (table === "beats") {
      raise(status ?? "available");
      if (ready !== undefined) raise("available");
      if (done !== undefined) raise("done");
      if (fail !== undefined) raise("failed");
    }
  }

  #note(reference: Reference, entry: Entry): void {
    const { id, role, access, word, on, other } = reference;
    if (access === "read") this.read.add(id);
    if (role === "call") this.written.add(id);
    if (access !== "write") return;
    this.written.add(id);
    if (on && !isGoal(entry, reference)) this.raised.add(markOf(reference));
    if (role === "subject" && other === INVENTORY) this.raised.add(`${id}:held`);
    if (role === "subject" ? other : role === "mark" && on && word === "held") this.moved.add(id);
  }

  /** Settles what waited on knowing every record. */
  finish(): void {
    for (const entry of this.entries.filter(({ table }) => table === "beats")) {
      const isMarkedDone = this.raised.has(`${entry.id}:done`);
      for (const { id } of entry.found.references.filter((use) => isGoal(entry, use))) {
        const isFact = this.tableOf(id) === "facts";
        if (!isFact || isMarkedDone) this.raised.add(id);
        if (isFact) this.raised.add(`${entry.id}:done`);
        if (isFact) this.read.add(id);
      }
    }
  }

  tableOf = (id: string) => this.byId.get(id)?.table;

  /** The records of a table whose shape is right. */
  sound = <Table extends TableName>(table: Table) =>
    (this.#sound.get(table) ?? []) as Entry<RecordOf<Table>>[];

  skillKey(name: string): string {
    const key = this.#skillKeys.get(name) ?? skillKey(name);
    this.#skillKeys.set(name, key);
    return key;
  }

  /** The nearest candidate, while the budget lasts. `pool` is what the candidates are drawn from. */
  guess(typed: string, pool: { size: number }, candidates: () => Iterable<string>) {
    this.#guessBudget -= pool.size;
    return this.#guessBudget + pool.size > 0 ? nearest(typed, candidates()) : undefined;
  }
}

/** A bare mark directly in the `done_then` of a beat with no `done`: if a fact, the beat waits for it. */
export const isGoal = ({ table, record }: Entry, { role, word, path }: Reference) =>
  table === "beats" &&
  role === "mark" &&
  word === undefined &&
  path.length === 2 &&
  path[0] === "done_then" &&
  valueAt(record, ["done"]) === undefined;

/** Such as `地点“书房”（loc.study）`. */
export function label({ table, record, id }: Entry) {
  const name = writtenName(table, record) || id;
  return inBoth((language) =>
    language === "zh"
      ? `${kindName(table, language)}“${name}”${name === id ? "" : `（${id}）`}`
      : `the ${kindName(table, language).toLowerCase()} "${name}"${name === id ? "" : ` (${id})`}`,
  );
}
