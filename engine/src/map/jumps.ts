/** Effects that move the player, and the locations from which each can happen. */
import { type Address, LIMITS, type Path, PLAYER, type Scenario } from "@casewright/schemas";
import { perRecord } from "../analysis";
import { addTo } from "../collections";
import { isObject } from "../draft";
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

const NESTS = new Set(
  "exits actions then else push shock choice done_then when done all".split(" "),
);

const cachedSteps = perRecord((_, record) => findSteps(record));

/** The steps anywhere in one record, whatever its table. */
export const stepsIn = (record: unknown) => cachedSteps("head", record);

interface Mover<Entry> {
  record: Entry;
  index: number;
  steps: Step[];
}

const moversByTable = new WeakMap<object, Mover<unknown>[]>();

/** The few records of a table that have steps. Remembered for a frozen table, which cannot change. */
function moversIn<Entry>(rows: readonly Entry[] = []): Mover<Entry>[] {
  const known = moversByTable.get(rows);
  if (known) return known as Mover<Entry>[];
  const movers: Mover<Entry>[] = [];
  eachObject(rows, (record, index) => {
    const steps = stepsIn(record);
    if (steps.length > 0) movers.push({ record, index, steps });
  });
  if (Array.isArray(rows) && Object.isFrozen(rows)) moversByTable.set(rows, movers);
  return movers;
}

function findSteps(record: unknown): Step[] {
  const steps: Step[] = [];
  const path: (string | number)[] = [];
  const descend = (key: string | number, value: unknown) => {
    path.push(key);
    visit(value);
    path.pop();
  };
  const visit = (value: unknown): void => {
    if (path.length > 3 * LIMITS.nesting) return;
    if (typeof value === "string") {
      if (value.endsWith(":here")) steps.push({ kind: "here", id: value.slice(0, -5), path: [] });
    } else if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) descend(index, value[index]);
    } else if (isObject(value)) {
      const { move, call } = value;
      if (isObject(move) && move.who === PLAYER && typeof move.to === "string") {
        steps.push({ kind: "move", id: move.to, path: [...path] });
      }
      if (typeof call === "string") steps.push({ kind: "call", id: call, path: [...path] });
      for (const key in value) if (key === "check" || NESTS.has(key)) descend(key, value[key]);
    }
  };
  visit(record);
  return steps;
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

  for (const { record: location, index, steps } of moversIn(scenario.locations)) {
    collect("locations", index, steps, ({ path }) => {
      // An exit's effects run once the player is through it.
      const exit = path[0] === "exits" ? location.exits?.[path[1] as number] : undefined;
      return [exit?.to ?? location.id];
    });
  }
  for (const table of ["items", "npcs"] as const) {
    for (const { record, index, steps } of moversIn<{ id: string }>(scenario[table])) {
      collect(table, index, steps, () => homes(record.id));
    }
  }
  for (const table of ["pages", "rules", "beats"] as const) {
    for (const { record, index, steps } of moversIn<object>(scenario[table])) {
      collect(table, index, steps, () => {
        const { at, event } = record as { at?: string; event?: string };
        const places = at ? [at] : homes(event ?? "");
        if (places.length > 0) return places;
        return steps.flatMap(({ kind, id }) => (kind === "here" ? homes(id) : []));
      });
    }
  }
  for (const { record, index, steps } of moversIn(scenario.procedures)) {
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
