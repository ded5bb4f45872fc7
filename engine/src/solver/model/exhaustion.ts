import { endingAtZero, type State } from "../../play";
import { ENDING, endingNumber, HP, type Op, SAN } from "../../program";
import { lossOf } from "./losses";
import type { Relaxation } from "./relaxation";
import { ALWAYS } from "./relaxed-graph";

/** The ways to an ending that only HP or SAN running out brings. */
export interface Exhaustion {
  /** Whether enough can still be lost. */
  suffices(state: State): boolean;
  repeats: boolean;
  /** The losses that come only once. */
  once: Op[];
}

export function exhaustionOf(relaxation: Relaxation, ending: number): Exhaustion | undefined {
  const { slice, runs } = relaxation.graph;
  const { survey } = slice;
  const slot = [HP, SAN].find(
    (each) => endingNumber(survey.program, endingAtZero(each, survey.program)) === ending,
  );
  const isWritten = survey.writersOf(ENDING).some((op) => op.op === "set" && op.value === ending);
  if (slot === undefined || isWritten) return undefined;

  const loss = lossOf(survey, slot);
  const losses = survey.writersOf(slot);
  const once = losses.filter((op) => loss((other) => other === op) < Infinity);
  return {
    suffices(state) {
      relaxation.spread(state);
      return loss((op) => relaxation.reached(runs.get(op) ?? ALWAYS)) >= state.get(slot);
    },
    repeats: once.length < losses.length,
    once,
  };
}
