import type { State } from "../../play";
import { ENDING, type Member, type Op } from "../../program";
import { surplusOf } from "./losses";
import type { Relaxation } from "./relaxation";
import { ALWAYS } from "./relaxed-graph";

/** One way to an ending that only HP or SAN running out brings. */
export interface Exhaustion {
  /** Who is the last to stand. */
  last: Member;
  /** The slot whose running out is that last loss. */
  slot: number;
  /** How much more they can lose than they have. It is negative if the game cannot end this way. */
  surplus(state: State): number;
}

const RESERVES: Record<string, "hp" | "san"> = { dead: "hp", insane: "san" };

/** Undefined for any other ending. */
export function exhaustionsOf(relaxation: Relaxation, ending: number): Exhaustion[] | undefined {
  const { slice, runs } = relaxation.graph;
  const { survey } = slice;
  const { members, endings } = survey.program;
  const id = endings[ending - 1]?.id ?? "";
  const isWritten = survey.writersOf(ENDING).some((op) => op.op === "set" && op.value === ending);
  if (!Object.hasOwn(RESERVES, id) || isWritten) return undefined;

  const mayRun = (op: Op) => relaxation.reached(runs.get(op) ?? ALWAYS);
  return members.flatMap((last) => {
    const slot = last[RESERVES[id] as "hp" | "san"];
    const surplus = (state: State) => {
      // Only HP comes back from 0, so one who is mad already cannot be the last to go out.
      if (state.get(last.san) === 0) return -1;
      relaxation.spread(state);
      const of = (reserve: number) => surplusOf(survey, reserve, { values: state.values, mayRun });
      const canGoOut = (member: Member) =>
        member === last || of(member.hp) >= 0 || of(member.san) >= 0;
      return members.every(canGoOut) ? of(slot) : -1;
    };
    return slice.fatal.includes(slot) ? { last, slot, surplus } : [];
  });
}
