import { BUILT_IN_IDS, type Scenario, TABLES, type TableName } from "@casewright/schemas";
import { rowsOf } from "../draft";
import { snapshot } from "./snapshot";

const PREFIXES: Record<TableName, string> = {
  investigators: "pc",
  locations: "loc",
  regions: "region",
  items: "item",
  npcs: "npc",
  facts: "fact",
  switches: "sw",
  variables: "var",
  events: "ev",
  pages: "page",
  procedures: "proc",
  rules: "rule",
  beats: "beat",
  endings: "end",
  chapters: "ch",
};

const LONGEST_STEM = 32;

/** Every id that a new record must avoid. */
export function takenIds(scenario: Scenario): Set<string> {
  const now = snapshot(scenario);
  const taken = new Set<string>(BUILT_IN_IDS);
  for (const table of TABLES) {
    for (const record of rowsOf(now, table)) if (record?.id) taken.add(record.id);
  }
  return taken;
}

/** The first of `start`, `start + 1` … that is free behind the prefix. */
export function numberedId(prefix: string, taken: ReadonlySet<string>, start = 1): string {
  let number = start;
  while (taken.has(prefix + number)) number++;
  return prefix + number;
}

/** Such as `loc.书房`, then `loc.书房_2`. The id is added to `taken`, which a batch can share. */
export function claimId(taken: Set<string>, table: TableName, name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}\p{M}\p{Extended_Pictographic}]+/gu);
  const stem = [...(words?.join("_") ?? "")].slice(0, LONGEST_STEM).join("");
  const wanted = `${PREFIXES[table]}.${stem}`;
  const id = !stem
    ? numberedId(wanted, taken)
    : taken.has(wanted)
      ? numberedId(`${wanted}_`, taken, 2)
      : wanted;
  taken.add(id);
  return id;
}

export const makeId = (scenario: Scenario, table: TableName, name: string) =>
  claimId(takenIds(scenario), table, name);
