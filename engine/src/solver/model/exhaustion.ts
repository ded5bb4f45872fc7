import type { State } from "../../play";
import { ENDING, type Member, type Op } from "../../program";
import { canRunOut, lossOf, outsetOf } from "./losses";
import type { Relaxation } from "./relaxation";
import { ALWAYS } from "./relaxed-graph";

/** The ways to an ending that only HP or SAN running out brings. */
export interface Exhaustion {
  /** The slots, one of a member's, whose running out can be that last loss. */
  slots: number[];
  /** Whether enough can still be lost, with one of these the last to stand. */
  suffices(state: State, lasts?: Member[]): boolean;
  repeats: boolean;
  /** The losses that come only so often. */
  once: Op[];
}

const RESERVES: Record<string, "hp" | "san"> = { dead: "hp", insane: "san" };

export function exhaustionOf(relaxation: Relaxation, ending: number): Exhaustion | undefined {
  const { slice, runs } = relaxation.graph;
  const { survey } = slice;
  const { members, endings } = survey.program;
  const id = endings[ending - 1]?.id ?? "";
  const isWritten = survey.writersOf(ENDING).some((op) => op.op === "set" && op.value === ending);
  if (!Object.hasOwn(RESERVES, id) || isWritten) return undefined;

  const last = (member: Member) => member[RESERVES[id] as "hp" | "san"];
  const slots = members.map(last).filter((slot) => slice.fatal.includes(slot));
  const { values } = outsetOf(survey);
  const losses = slots.flatMap((slot) => survey.writersOf(slot).map((op) => ({ op, slot })));
  const once = losses.filter(
    ({ op, slot }) => lossOf(survey, slot)({ values, mayRun: (other) => other === op }) < Infinity,
  );
  return {
    slots,
    suffices(state, lasts = members) {
      relaxation.spread(state);
      const mayRun = (op: Op) => relaxation.reached(runs.get(op) ?? ALWAYS);
      const runsOut = (slot: number) => canRunOut(survey, slot, { values: state.values, mayRun });
      // Only HP comes back from 0, so one who is mad already cannot be the last to go mad.
      const canBeLast = (member: Member) => state.get(member.san) > 0 && runsOut(last(member));
      return lasts.some(canBeLast) && members.every(({ hp, san }) => runsOut(hp) || runsOut(san));
    },
    repeats: once.length < losses.length,
    once: once.map(({ op }) => op),
  };
}
