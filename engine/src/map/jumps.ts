/** Effects that move the player, and the locations from which each can happen. */
import {
  type Address,
  type Path,
  PLAYER,
  type RecordOf,
  type Scenario,
  type TableName,
} from "@casewright/schemas";
import { perRecord, walkRecord } from "../analysis";
import { addTo } from "../collections";
import { rowsOf } from "../draft";
import { eachObject } from "./draft";

export interface Jump {
  /** Undefined if it can happen anywhere. */
  from: string | undefined;
  to: string;
  /** The `move` effect. */
  at: Address;
}

/** A move of the player, a call of a procedure, or a condition that the player is somewhere. */
export interface Step {
  kind: "move" | "call" | "here";
  id: string;
  path: Path;
}

/** The steps anywhere in one record. */
export const stepsIn = perRecord((table, record) => {
  const steps: Step[] = [];
  walkRecord(table, record, {
    effect({ kind, value }, path) {
      const to = kind === "move" && value.move?.who === PLAYER && value.move.to;
      const id = kind === "call" ? value.call : to;
      if (typeof id === "string") steps.push({ kind: to ? "move" : "call", id, path });
    },
    condition({ kind, value }, path) {
      const isRequired = path.every((key) => typeof key === "number" || REQUIRING.includes(key));
      if (kind === "mark" && value.endsWith(":here") && isRequired) {
        steps.push({ kind: "here", id: value.slice(0, -5), path: [] });
      }
    },
  });
  return steps;
});

const REQUIRING = ["when", "done", "all"];

interface Mover<Entry> {
  record: Entry;
  index: number;
  steps: Step[];
}

const moversByTable = new WeakMap<object, Mover<unknown>[]>();

/** The few records of a table that have steps. Remembered for a frozen table, which cannot change. */
function moversIn<Table extends TableName>(scenario: Scenario, table: Table) {
  type Entry = RecordOf<Table>;
  const rows = rowsOf(scenario, table);
  const known = moversByTable.get(rows);
  if (known) return known as Mover<Entry>[];
  const movers: Mover<Entry>[] = [];
  eachObject(rows, (record, index) => {
    const steps = stepsIn(table, record);
    if (steps.length > 0) movers.push({ record, index, steps });
  });
  if (Object.isFrozen(rows)) moversByTable.set(rows, movers);
  return movers;
}

/** `homes` gives the locations where an item, person or event stands; a location is its own. */
export function jumpsOf(scenario: Scenario, homes: (id: string) => readonly string[]): Jump[] {
  type Run = { from: string | undefined; step: Step; at: Address };
  const runs: Run[] = [];
  const bodies = new Map<string, Omit<Run, "from">[]>();
  const collect = (
    table: Address["table"],
    index: number,
    steps: Step[],
    origins: (step: Step) => readonly string[],
  ) => {
    for (const step of steps) {
      if (step.kind === "here") continue;
      const places = origins(step);
      const at = { table, index, path: step.path };
      for (const from of places.length > 0 ? places : [undefined]) runs.push({ from, step, at });
    }
  };

  for (const { record: location, index, steps } of moversIn(scenario, "locations")) {
    collect("locations", index, steps, ({ path }) => {
      // An exit's effects run once the player is through it.
      const exit = path[0] === "exits" ? location.exits?.[path[1] as number] : undefined;
      return [exit?.to ?? location.id];
    });
  }
  for (const table of ["items", "npcs"] as const) {
    for (const { record, index, steps } of moversIn(scenario, table)) {
      collect(table, index, steps, () => homes(record.id));
    }
  }
  for (const table of ["pages", "rules", "beats"] as const) {
    for (const { record, index, steps } of moversIn(scenario, table)) {
      collect(table, index, steps, () => {
        const { at, event } = record as { at?: string; event?: string };
        const places = at ? [at] : homes(event ?? "");
        if (places.length > 0) return places;
        return steps.flatMap(({ kind, id }) => (kind === "here" ? homes(id) : []));
      });
    }
  }
  for (const { record, index, steps } of moversIn(scenario, "procedures")) {
    for (const step of steps) {
      addTo(bodies, record.id, { step, at: { table: "procedures", index, path: step.path } });
    }
  }

  const jumps: Jump[] = [];
  const seen = new Set<string>();
  // The list grows as calls are followed.
  for (const { from, step, at } of runs) {
    const key = `${step.kind} ${from ?? ""} ${step.id}`;
    if (seen.has(key)) continue;
    seen.add(key);
    if (step.kind === "move" && from !== step.id) jumps.push({ from, to: step.id, at });
    if (step.kind === "call") {
      for (const inner of bodies.get(step.id) ?? []) runs.push({ from, ...inner });
    }
  }
  return jumps;
}
