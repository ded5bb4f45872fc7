import type { Address, Path, Project, Scenario } from "@casewright/schemas";
import { addTo } from "../collections";
import { findRecord, listOf, recordAt, recordKey, rowsOf, valueAt } from "../draft";
import { snapshot } from "../edit";
import { readingOrder } from "../markdown";
import { nameField } from "../prose";

export const SECTION_TABLES = [
  "chapters",
  "locations",
  "npcs",
  "items",
  "facts",
  "endings",
] as const;
export type SectionTable = (typeof SECTION_TABLES)[number];

export type At = Pick<Address, "table" | "index">;

export interface Section {
  table: SectionTable | "head";
  index: number;
  /** 0 for a chapter or a location, and one more for each thing that it is in. */
  depth: number;
  /** The position of the location whose text it is, belongs to or follows, or else of the start. */
  near?: number;
}

export const idAt = (scenario: Scenario, at: At) => textAt(scenario, at, ["id"]);

export function textAt(scenario: Scenario, at: At, path: Path): string {
  const value = valueAt(recordAt(scenario, at), path);
  return typeof value === "string" ? value : "";
}

/** Where a record keeps its keeper's prose. */
export const prosePath = (table: At["table"]): Path =>
  table === "chapters" ? ["text"] : ["keeper", "notes"];

/** Where it keeps what is read aloud. */
export function aloudField(table: At["table"]) {
  if (table === "head") return "intro";
  return table === "facts" || table === "endings" ? "text" : "description";
}

/** What is read aloud of a chapter is the opening. */
export const aloudAt = ({ table, index }: At): Address =>
  table === "chapters"
    ? { table: "head", index: 0, path: ["intro"] }
    : { table, index, path: [aloudField(table)] };

export const hasActions = (table: At["table"]) =>
  table === "locations" || table === "items" || table === "npcs";

/** Every section once, in the book's order: each location is followed by who and what starts there. */
export function sectionsOf(scenario: Scenario): Section[] {
  const listedIn = new Map<unknown, string>();
  for (const place of rowsOf(scenario, "locations"))
    for (const id of listOf(place?.contents)) listedIn.set(id, place.id);
  for (const item of rowsOf(scenario, "items"))
    for (const id of listOf(item?.contains)) listedIn.set(id, item.id);

  const all = (table: SectionTable) =>
    rowsOf(scenario, table).map((_, index) => ({ table, index }));
  const things = [...all("npcs"), ...all("items")];
  const held = new Map<unknown, typeof things>();
  for (const thing of things)
    addTo(held, textAt(scenario, thing, ["at"]) || listedIn.get(idAt(scenario, thing)), thing);

  const start = findRecord(scenario, scenario.start);
  let near = start?.table === "locations" ? start.index : undefined;
  const sections: Section[] = [{ table: "head", index: 0, depth: 0, near }];
  const placed = new Set<string>();
  const add = (at: Omit<Section, "depth">, depth: number) => {
    const key = recordKey(at);
    if (placed.has(key)) return;
    placed.add(key);
    if (at.table === "locations") near = at.index;
    sections.push({ ...at, depth, near });
    for (const thing of held.get(idAt(scenario, at)) ?? []) add(thing, depth + 1);
  };
  for (const at of readingOrder(scenario)) {
    add(at, 0);
    const lists = at.table === "chapters" && textAt(scenario, at, ["lists"]);
    if (lists === "endings") for (const ending of all(lists)) add(ending, 1);
    if (lists === "npcs")
      for (const person of all(lists)) if (!textAt(scenario, person, ["at"])) add(person, 1);
  }
  for (const at of [...things, ...all("facts"), ...all("endings")]) add(at, 0);
  return sections;
}

/** The sections up to and including one, nearest first. */
export function sectionsUpTo(scenario: Scenario, { table, index }: At): Section[] {
  const sections = sectionsOf(scenario);
  const position = sections.findIndex(
    (section) => section.table === table && section.index === index,
  );
  return sections.slice(0, position + 1).reverse();
}

export function locationNear(scenario: Scenario, at: At): At | undefined {
  const index = at.table === "locations" ? at.index : sectionsUpTo(scenario, at)[0]?.near;
  return index === undefined ? undefined : { table: "locations", index };
}

export const isTopLevel = ({ table }: At) => table === "chapters" || table === "locations";

export const proseAt = ({ table, index }: At): Address => ({
  table,
  index,
  path: prosePath(table),
});

/** Where a record of a draft stands by now. */
export function locate(draft: Project, id: string): At {
  const { table, index } = findRecord(snapshot(draft.scenario), id) as At;
  return { table, index };
}

/** What stands on the page in a section, in order. */
export function textsOf(scenario: Scenario, { table, index }: At): { at: Address; text: string }[] {
  const secrets = listOf(
    valueAt(recordAt(scenario, { table, index }), ["keeper", "secrets"]) as string[],
  );
  const field = aloudField(table);
  const aloud = valueAt(recordAt(scenario, { table, index }), [field]);
  const alouds = Array.isArray(aloud)
    ? aloud.map((_, position) => [field, position, "text"])
    : [[field]];
  const paths = [
    [nameField(table)],
    ...(table === "chapters" ? [] : alouds),
    prosePath(table),
    ...secrets.map((_, position) => ["keeper", "secrets", position]),
  ];
  return paths.map((path) => ({
    at: { table, index, path },
    text: textAt(scenario, { table, index }, path),
  }));
}
