import type { Condition, Slot } from "@casewright/schemas";
import { entry } from "../../collections";
import { recordAt, valueAt } from "../../draft";
import {
  BEAT_STATUSES,
  compileCondition,
  FALSE,
  HELD,
  type Program,
  placeId,
  RANKED_OUTCOMES,
} from "../../program";
import type { Relaxation } from "../model/relaxation";
import type { Gate, Literal } from "../model/relaxed-graph";
import type { Cause, Obstacle } from "./verdict";

const MOST_OBSTACLES = 4;

/** What a gate lacks, and the nodes out of reach that stand for no condition of the author's. */
function lackOf(relaxation: Relaxation, { at, condition }: Gate) {
  const { inputs, literalAt, slice } = relaxation.graph;
  const { program } = slice.survey;
  // What can never hold for this party, such as asking for one who is not in it, was compiled away.
  const need = valueAt(recordAt(program.scenario, at), [...at.path, "need"]) as
    | Condition[]
    | undefined;
  const missing = (need ?? []).filter((one) => compileCondition(program, one) === FALSE);
  const onward: number[] = [];
  const parts = new Set([condition]);
  for (const part of parts) {
    const literal = literalAt.get(part);
    const stated = literal && conditionOf(program, literal);
    if (stated) missing.push(stated);
    // A place that cannot be got to, or a spent action, is explained by what leads to it.
    else
      for (const input of inputs[part] ?? []) {
        if (relaxation.reached(input)) continue;
        if (literal) onward.push(input);
        else parts.add(input);
      }
  }
  return { missing, onward };
}

/**
 * Traces back from a goal that the latest spread did not reach, to the first things that the
 * player can get to but not do.
 */
export function obstaclesTo(relaxation: Relaxation, goal: number): Obstacle[] {
  const { inputs, gateAt } = relaxation.graph;
  const obstacles: Obstacle[] = [];
  const trail = new Set(relaxation.reached(goal) ? [] : [goal]);
  for (const node of trail) {
    const gate = gateAt.get(node);
    if (!gate || !relaxation.reached(gate.where)) {
      for (const input of gate ? [gate.where] : (inputs[node] ?? []))
        if (!relaxation.reached(input)) trail.add(input);
      continue;
    }
    const { missing, onward } = lackOf(relaxation, gate);
    for (const input of onward) trail.add(input);
    if (missing.length > 0 && obstacles.push({ at: gate.at, missing }) === MOST_OBSTACLES) break;
  }
  return obstacles;
}

/** Sorts the goals that the latest spread did not reach under the fewest locks that account for them. */
export function causesOf(relaxation: Relaxation, goals: { name: string; goal: number }[]): Cause[] {
  const { outputs, gateAt } = relaxation.graph;
  const locks = new Map<number, Obstacle>();
  for (const [node, gate] of gateAt) {
    if (relaxation.reached(node) || !relaxation.reached(gate.where)) continue;
    const { missing } = lackOf(relaxation, gate);
    if (missing.length > 0) locks.set(node, { at: gate.at, missing });
  }
  /** Gives each node out of reach to the first of the locks that it waits for. */
  const flood = (starts: Iterable<number>) => {
    const owners = new Map<number, number>();
    for (const start of starts) {
      const waiting = new Set(owners.has(start) ? [] : [start]);
      for (const node of waiting) {
        owners.set(node, start);
        for (const next of outputs[node] ?? [])
          if (!owners.has(next) && !relaxation.reached(next)) waiting.add(next);
      }
    }
    return owners;
  };
  // No earlier flood reaches a later start, so from the last back only first causes begin one.
  const owners = flood([...new Set(flood(locks.keys()).values())].reverse());

  const causes = new Map<string, Cause>();
  const causeOf = (node: number) => {
    const first = locks.get(owners.get(node) ?? -1);
    const blank = () => ({ ...(first as Obstacle), locks: [], behind: [] });
    return first && entry(causes, JSON.stringify(first.missing), blank);
  };
  for (const node of owners.keys()) {
    const [lock, cause] = [locks.get(node), causeOf(node)];
    if (lock && cause && lock.at !== cause.at && cause.locks.length < MOST_OBSTACLES)
      cause.locks.push(lock);
  }
  // A fact that nothing reveals goes with the lock that asks for it.
  for (const { name, goal } of goals)
    (causeOf(goal) ?? causes.get(JSON.stringify([name])))?.behind.push(name);
  return [...causes.values()]
    .filter(({ behind }) => behind.length > 0)
    .sort((a, b) => b.behind.length - a.behind.length);
}

function conditionOf(
  program: Program,
  { slot, low, high, inside }: Literal,
): Condition | undefined {
  const { kind, id, word } = program.slots.at(slot);
  const stated = (condition: Condition, holds = inside) => (holds ? condition : { not: condition });
  const flag = (condition: Condition) => stated(condition, inside === (low === 1));
  const bounds =
    low === high
      ? { eq: low }
      : { ...(low > -Infinity && { gte: low }), ...(high < Infinity && { lte: high }) };
  switch (kind) {
    case "fact":
    case "switch":
      return flag(id);
    case "state":
      return flag(`${id}:${word}`);
    case "self_switch":
      return flag({ event: id, slot: word as Slot });
    case "beat":
      return low === high ? stated(`${id}:${BEAT_STATUSES[low]}`) : undefined;
    case "place":
      return stated(low === HELD ? `${id}:held` : { at: { who: id, is: placeId(program, low) } });
    case "variable":
      return stated({ variable: { id, ...bounds } });
    case "hp":
    case "san":
    case "mp":
      // In a party it would be read as the actor's.
      return program.members.length > 1 ? undefined : stated({ resource: { id: kind, ...bounds } });
    case "npc_hp":
      return stated({ resource: { who: id, id: "hp", ...bounds } });
    case "check":
      return stated({
        check: { skill: id, result: RANKED_OUTCOMES[low === 1 ? high : low] ?? "failure" },
      });
    default:
      return undefined;
  }
}
