/**
 * The relaxation against the clock. Nothing comes sooner than the slowest thing that it needs, a
 * counter takes a command for each step, and no command begins once the deadline has come.
 */
import FlatQueue from "flatqueue";
import type { State } from "../../play";
import type { Move, Op } from "../../program";
import { ALWAYS, type RelaxedGraph } from "./relaxed-graph";
import { type Survey, shiftOf } from "./survey";

/** The most that one command adds to a counter, and the least time that such a command takes. */
interface Pace {
  step: number;
  minutes: number;
}

export const minutesOf = ({ timing }: Move) =>
  timing.reduce((sum, op) => sum + (shiftOf(op)?.[0] ?? 0), 0);

/** The move that alone runs the op, and at most once a command. */
function moveOf(survey: Survey, op: Op): Move | undefined {
  for (let inner = op; ; ) {
    const [owner, ...others] = survey.owners.get(inner) ?? [];
    if (!owner || others.length > 0) return undefined;
    if (!("op" in owner)) return "command" in owner ? owner : undefined;
    if (owner.op === "each" || owner.op === "call") return undefined;
    inner = owner;
  }
}

function paceOf(survey: Survey, slot: number): Pace | undefined {
  if (survey.drift(slot) !== 1) return undefined;
  const steps = new Map<Move, number>();
  for (const op of survey.writersOf(slot)) {
    const move = moveOf(survey, op);
    if (!move) return undefined;
    steps.set(move, (steps.get(move) ?? 0) + Math.max(...(shiftOf(op) ?? [])));
  }
  return {
    step: Math.max(1, ...steps.values()),
    minutes: Math.min(...[...steps.keys()].map(minutesOf)),
  };
}

/** With more time left than this it would seldom tell anything, and is not worked out. */
const NEAR = 240;

/** Makes a test that is true only if no goal can be reached before the deadline. */
export function lateness(
  graph: RelaxedGraph,
): (state: State, goals: ReadonlySet<number>) => boolean {
  const { survey } = graph.slice;
  const { clock = -1 } = survey;
  const deadline = survey.deadlines.get(clock);
  if (deadline === undefined || survey.drift(clock) !== 1) return () => false;
  // A clock that stops short of its deadline never ends the game.
  if (deadline > survey.program.slots.at(clock).max) return () => false;
  const paces = new Map([...graph.steps.keys()].map((slot) => [slot, paceOf(survey, slot)]));

  return ({ values }, goals) => {
    const left = deadline - (values[clock] as number);
    if (left > NEAR || left <= 0) return false;
    const missing = [...graph.needed];
    const queue = new FlatQueue<number>();
    queue.push(ALWAYS, 0);
    for (const { node, slot, low, high, inside } of graph.literals) {
      const value = values[slot] as number;
      if ((value >= low && value <= high) !== inside) continue;
      missing[node] = 0;
      queue.push(node, 0);
    }
    while (queue.length > 0) {
      const time = queue.peekValue() as number;
      const node = queue.pop() as number;
      if (goals.has(node)) return false;
      for (const next of graph.outputs[node] ?? []) {
        if (--(missing[next] as number) !== 0) continue;
        const [move, literal] = [graph.moveAt.get(next), graph.literalAt.get(next)];
        const pace = literal?.inside ? paces.get(literal.slot) : undefined;
        const short = literal && pace ? literal.low - (values[literal.slot] as number) : 0;
        const more = pace ? Math.ceil(short / pace.step) - 1 : 0;
        if (move) {
          if (time < left) queue.push(next, time + minutesOf(move));
        } else if (!pace || more <= 0) queue.push(next, time);
        else if (time + (more - 1) * pace.minutes < left)
          queue.push(next, time + more * pace.minutes);
      }
    }
    return true;
  };
}
