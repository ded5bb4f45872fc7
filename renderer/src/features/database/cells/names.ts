import { rowsOf, valueAt } from "@casewright/engine/draft";
import { Fault } from "@casewright/engine/files";
import { foldAnswer } from "@casewright/engine/format";
import { writtenName } from "@casewright/engine/prose";
import { INVENTORY, type Localized, type Scenario, type TableName } from "@casewright/schemas";

export function idOf(record: unknown): string | undefined {
  const id = valueAt(record, ["id"]);
  return typeof id === "string" ? id : undefined;
}

/** The records of one table, by id and by name, whatever its case or width. */
export class NameIndex {
  readonly names = new Map<string, string>();
  readonly #ids = new Map<string, string[]>();

  add(id: string, name: string) {
    if (this.names.has(id)) return;
    this.names.set(id, name);
    const namesakes = this.#ids.get(foldAnswer(name));
    if (namesakes) namesakes.push(id);
    else this.#ids.set(foldAnswer(name), [id]);
  }

  idsNamed(name: string): readonly string[] {
    return this.#ids.get(foldAnswer(name)) ?? [];
  }
}

const indexes = new WeakMap<readonly unknown[], NameIndex>();

export function nameIndex(scenario: Scenario, table: TableName): NameIndex {
  const records = rowsOf(scenario, table);
  let index = indexes.get(records);
  if (index) return index;
  index = new NameIndex();
  for (const record of records) {
    const id = idOf(record);
    if (id !== undefined) index.add(id, writtenName(table, record));
  }
  indexes.set(records, index);
  return index;
}

/** Writes and reads references as names. `名字 #id` tells namesakes apart, since no id holds a `#`. */
export class Names {
  constructor(
    private readonly scenario: Scenario,
    /** Records on their way in, which may refer to one another. */
    private readonly arriving?: { table: TableName; index: NameIndex },
  ) {}

  #indexes = (tables: readonly TableName[]) =>
    tables.map((table) => nameIndex(this.scenario, table));

  has(name: string, tables: readonly TableName[]): boolean {
    return this.#indexes(tables).some((index) => index.idsNamed(name).length > 0);
  }

  write(id: string, tables: readonly TableName[]): string {
    const known = this.#indexes(tables);
    const name = known.find(({ names }) => names.has(id))?.names.get(id);
    if (!name || /[#\n]/.test(name)) return `#${id}`;
    const unique = known.reduce((sum, index) => sum + index.idsNamed(name).length, 0) === 1;
    return unique ? name : `${name} #${id}`;
  }

  read(text: string, tables: readonly TableName[]): string {
    const known = this.#indexes(tables);
    const added =
      this.arriving && tables.includes(this.arriving.table) ? [this.arriving.index] : [];
    for (const among of [known, added]) {
      const [id, other] = among.flatMap((index) => index.idsNamed(text));
      if (other !== undefined) {
        throw new Fault({
          zh: `叫“${text}”的不止一个。请写成“${text} #${id}”或“${text} #${other}”`,
          en: `More than one is called “${text}”. Write “${text} #${id}” or “${text} #${other}”`,
        });
      }
      if (id !== undefined) return id;
    }
    if ([...known, ...added].some(({ names }) => names.has(text))) return text;
    const id = /#([^\s:#{}]+)$/.exec(text)?.[1];
    if (id !== undefined) return id;
    throw new Fault({
      zh: `找不到叫“${text}”的记录。请先新建它，或改正名称`,
      en: `Nothing is called “${text}”. Create it first, or correct the name`,
    });
  }
}

const NOWHERE: Localized = { zh: "（场外）", en: "(nowhere)" };
const CARRIED: Localized = { zh: "（背包）", en: "(inventory)" };

/** The places that are not records. Only an item can be carried. */
export const specialPlaces = (tables: readonly TableName[]): [string | null, Localized][] =>
  tables.includes("items")
    ? [
        [INVENTORY, CARRIED],
        [null, NOWHERE],
      ]
    : [[null, NOWHERE]];
