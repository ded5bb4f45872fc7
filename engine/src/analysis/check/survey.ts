import type { RecordOf, Scenario, TableName } from "@casewright/schemas";
import { kindName, writtenName } from "../../prose";
import { skillKey } from "../../rules";
import type { Report } from "../diagnostic";
import { inBoth } from "../messages/message";
import type { Row } from "../walk/collect";
import type { Reference, Role } from "../walk/visitor";
import { type Inspection, inspect } from "./inspect";
import { nearest } from "./nearest";
import { isGoal } from "./raises";

export interface Entry<Record = unknown> extends Row {
  record: Record;
  id: string | undefined;
  found: Inspection;
}

/** The roles whose references some check wants all together. */
const INDEXED_ROLES = ["name", "listed", "person", "speaker", "destination"] as const;
type IndexedRole = (typeof INDEXED_ROLES)[number];
const isIndexed = (role: Role): role is IndexedRole =>
  (INDEXED_ROLES as readonly Role[]).includes(role);

/** How many candidates all of a check's guesses may look at, so that a broken draft stays quick. */
const GUESS_BUDGET = 200_000;

/** What the scenario as a whole declares, sets and reads. */
export class Survey {
  readonly entries: Entry[] = [];
  /** The first record with each id. */
  readonly byId = new Map<string, Entry>();
  /** The later ones. */
  readonly duplicates: Entry[] = [];
  readonly uses: Record<IndexedRole, { entry: Entry; reference: Reference }[]> = {
    name: [],
    listed: [],
    person: [],
    speaker: [],
    destination: [],
  };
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

  readonly #tables = new Map<Row["table"], Entry[]>();
  readonly #skillKeys = new Map<string, string>();
  #guessBudget = GUESS_BUDGET;

  constructor(
    readonly scenario: Scenario,
    readonly reporter: (row: Pick<Row, "table" | "index">) => Report,
  ) {}

  add({ table, index, record }: Row): void {
    const found = inspect(table, record);
    const { id } = found;
    const entry: Entry = { table, index, record, id, found };
    this.entries.push(entry);
    if (id !== undefined && this.byId.has(id)) this.duplicates.push(entry);
    else if (id !== undefined) this.byId.set(id, entry);
    if (!this.#tables.has(table)) this.#tables.set(table, []);
    this.#tables.get(table)?.push(entry);

    for (const mark of found.raises) this.raised.add(mark);
    for (const { name, use } of found.skills ?? []) this.skills[use].add(this.skillKey(name));
    for (const reference of found.references) {
      const { role, access, word, on, other } = reference;
      if (isIndexed(role)) this.uses[role].push({ entry, reference });
      if (access === "read") this.read.add(reference.id);
      else if (role === "call" || (access === "write" && role !== "take")) {
        this.written.add(reference.id);
        if (role === "subject" ? other : on && word === "held") this.moved.add(reference.id);
      }
    }
  }

  /** Settles what waited on knowing every record. */
  finish(): void {
    for (const entry of this.all("beats")) {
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

  all = (table: TableName) => this.#tables.get(table) ?? [];

  /** The records of a table whose shape is right. */
  sound = <Table extends TableName>(table: Table) =>
    this.all(table).filter(({ found }) => found.sound) as Entry<RecordOf<Table>>[];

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

/** Such as `地点“书房”（loc.study）`. */
export function label({ table, record, id }: Entry) {
  const name = writtenName(table, record) || id;
  return inBoth((language) =>
    language === "zh"
      ? `${kindName(table, language)}“${name}”${name === id ? "" : `（${id}）`}`
      : `the ${kindName(table, language).toLowerCase()} "${name}"${name === id ? "" : ` (${id})`}`,
  );
}
