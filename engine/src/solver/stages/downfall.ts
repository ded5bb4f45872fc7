/** Leads a search to `dead` or `insane`, where only HP or SAN running out brings them. */
import { roundTheDay } from "../../format";
import { holds, type State } from "../../play";
import type { Member, Op } from "../../program";
import { exhaustionOf } from "../model/exhaustion";
import { lossOf, outsetOf } from "../model/losses";
import type { Query } from "../search/query";
import type { Inquiry } from "./inquiry";

/** In moves, for each point of HP that another member has left. */
const WORTH_OF_A_WOUND = 3;
const WORTH_OF_A_MINUTE = 0.02;

/**
 * One guide for each member who can be the last to stand, the frailest first. It heads for a loss
 * that repeats, or else plans to suffer every one. Odd rounds take them as they come.
 */
export function guidesToExhaustion(
  inquiry: Inquiry,
  ending: number,
  round: number,
): Partial<Query>[] {
  const { relaxation, survey, program } = inquiry;
  const exhaustion = exhaustionOf(relaxation, ending);
  if (!exhaustion) return [{}];
  const { runs, lastStraws } = relaxation.graph;
  const outset = outsetOf(survey);
  const spare = (slot: number) =>
    Math.min(1e9, lossOf(survey, slot)(outset)) - program.slots.at(slot).initial;

  const nightsLeft = waitForNights(inquiry);

  return exhaustion.slots
    .toSorted((a, b) => spare(b) - spare(a))
    .map((slot) => {
      const last = program.members.find(({ hp, san }) => hp === slot || san === slot) as Member;
      const others = program.members.filter((member) => member !== last);
      const own = new Set<Op>(survey.writersOf(slot));
      const once = exhaustion.once.filter((op) => own.has(op));
      const foreign = [...lastStraws.keys()].filter((op) => !own.has(op));
      const guide: Partial<Query> = {
        failing: foreign,
        viable: (_, state) => exhaustion.suffices(state, [last]),
        further: (state) => woundsLeft(state, others) + (slot === last.san ? nightsLeft(state) : 0),
        ...(others.length > 0 && { favourite: last }),
      };
      if (round % 2 === 1) return guide;
      if (once.length < own.size && round % 4 === 0) {
        const viable: Query["viable"] = (_, state) => holds(state, last.stands);
        return { ...guide, viable, failing: [...foreign, ...once] };
      }
      return { ...guide, errands: once.flatMap((op) => runs.get(op) ?? []) };
    });
}

/** The relaxation does not see that a daily rule must be waited for, up to its last time before the deadline. */
function waitForNights({ survey, slice }: Inquiry): (state: State) => number {
  const { clock = -1 } = survey;
  const end = (survey.deadlines.get(clock) ?? -Infinity) - 1;
  let last = 0;
  for (const { due } of end > 0 ? slice.reactions : [])
    survey.leaves(due, (leaf) => {
      if (leaf.op === "passed") last = Math.max(last, end - roundTheDay(end - leaf.minute));
    });
  return (state) => (last > 0 ? Math.max(0, last - state.get(clock)) * WORTH_OF_A_MINUTE : 0);
}

const woundsLeft = (state: State, members: Member[]) =>
  members.reduce((sum, { hp, stands }) => sum + (holds(state, stands) ? state.get(hp) : 0), 0) *
  WORTH_OF_A_WOUND;
