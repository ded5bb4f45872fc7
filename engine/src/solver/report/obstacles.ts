import type { Condition, Slot } from "@casewright/schemas";
import type { State } from "../../play";
import { BEAT_STATUSES, HELD, type Program, placeId, RANKED_OUTCOMES } from "../../program";
import type { Relaxation } from "../model/relaxation";
import type { Literal } from "../model/relaxed-graph";
import type { Obstacle } from "./verdict";

const MOST_OBSTACLES = 4;

/** Traces back from a goal that is out of reach to the first things that the player can get to but not do. */
export function obstaclesTo(relaxation: Relaxation, state: State, goal: number): Obstacle[] {
  const { inputs, gateAt, literalAt, slice } = relaxation.graph;
  relaxation.spread(state);
  const unreached = (node: number) =>
    (inputs[node] ?? []).filter((input) => !relaxation.reached(input));
  const obstacles: Obstacle[] = [];
  const trail = new Set(relaxation.reached(goal) ? [] : [goal]);
  for (const node of trail) {
    const gate = gateAt.get(node);
    if (!gate || !relaxation.reached(gate.where)) {
      for (const input of gate ? [gate.where] : unreached(node)) trail.add(input);
      continue;
    }
    const missing: Condition[] = [];
    const parts = new Set([gate.condition]);
    for (const part of parts) {
      const literal = literalAt.get(part);
      const condition = literal && conditionOf(slice.survey.program, literal);
      if (condition) missing.push(condition);
      // A place that cannot be got to, or a spent action, is explained by what leads to it.
      else for (const input of unreached(part)) (literal ? trail : parts).add(input);
    }
    if (missing.length > 0 && obstacles.push({ at: gate.at, missing }) === MOST_OBSTACLES) break;
  }
  return obstacles;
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
      return stated({ resource: { id: kind, ...bounds } });
    case "check":
      return stated({
        check: { skill: id, result: RANKED_OUTCOMES[low === 1 ? high : low] ?? "failure" },
      });
    default:
      return undefined;
  }
}
