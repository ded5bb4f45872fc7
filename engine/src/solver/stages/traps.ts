/**
 * A step springs a trap if it is the first to make a position stuck; or the first to make one
 * doomed, where no win would be within reach even had the step cost no time, with any earlier time
 * on the clock, and with HP and SAN as at the start. Here that is tested on single steps,
 * by an oracle that answers only when it is certain, so each step that passes is a witness.
 */
import type { Move } from "../../program";
import type { Budget } from "../model/budget";
import { earlierTimes } from "../model/cells";
import { movesOnOffer } from "../search/actors";
import type { Position } from "../search/board";
import { type Aim, ENDS, WINS } from "../search/listing";
import { forEachOutcome, type Manner } from "../search/outcomes";
import { replay } from "../search/plans";
import type { Inquiry } from "./inquiry";

/** Whether a game can get there from the position; undefined if that is not settled. */
export type Oracle = (position: Position, aim: Aim, budget: Budget) => boolean | undefined;

function outcomesOf(
  { board }: Inquiry,
  from: Position,
  move: Move,
  manner: Manner,
  budget: Budget,
) {
  const outcomes: Position[] = [];
  forEachOutcome(board.goTo(from), manner, move, budget, (table) =>
    outcomes.push(board.capture(move, table)),
  );
  return outcomes;
}

/** Whether more time, HP or SAN would undo what the last step did. */
function isShortage(inquiry: Inquiry, after: Position, judge: Oracle, budget: Budget) {
  const { board, survey, program, slice, exactSlice, relaxation } = inquiry;
  const { clock, vitals } = survey;
  const before = after.parent as Position;
  const timeless = replay(board, before, after)?.table.forks;
  const rested = vitals.map((slot): [number, number] => [slot, program.slots.at(slot).initial]);
  let answer: false | undefined = false;
  for (const outcome of outcomesOf(inquiry, before, after.move as Move, { timeless }, budget)) {
    if (inquiry.isWin(outcome.ending)) return true;
    if (outcome.ending !== 0) continue;
    const now = clock === undefined ? 0 : board.goTo(outcome).get(clock);
    const rewound = (time: number) =>
      board.imagine(outcome, clock === undefined ? rested : [...rested, [clock, time]]);
    // The relaxation sees of a time only which conditions it meets, so a few stand for all.
    const start = clock === undefined ? 0 : Math.min(now, program.slots.at(clock).initial);
    const cuts =
      clock === undefined ? [] : slice.cutsOf(clock).filter((cut) => cut > start && cut <= now);
    const isHopeless = (time: number) =>
      relaxation.spread(board.goTo(rewound(time)), inquiry.goalFor(inquiry.wins)) === undefined;
    if ([start, ...cuts].every(isHopeless)) continue;
    for (const time of clock === undefined ? [0] : earlierTimes(exactSlice, clock, now)) {
      budget.tick();
      const wins = judge(rewound(time), WINS, budget);
      if (wins) return true;
      if (wins === undefined) answer = undefined;
    }
  }
  return answer;
}

/** Notes each trap that can be shown to spring on the next step, of these moves or of any. */
export function springFrom(
  inquiry: Inquiry,
  from: Position,
  manner: Manner,
  judge: Oracle,
  budget: Budget,
  moves = movesOnOffer(inquiry.board.goTo(from)),
): void {
  for (const move of moves) {
    // A move that is known to trap may still show the first trap of the other kind.
    const isNews = () =>
      !inquiry.traps.has(move) ||
      inquiry.stuck === undefined ||
      (!!inquiry.doomed && inquiry.cause !== "trap");
    for (const position of isNews() ? outcomesOf(inquiry, from, move, manner, budget) : []) {
      if (position.ending !== 0 || !isNews()) continue;
      const ends = judge(position, ENDS, budget);
      if (ends === false && judge(from, ENDS, budget))
        inquiry.witnessTrap({ kind: "stuck", position });
      if (!ends || judge(position, WINS, budget) !== false || !judge(from, WINS, budget)) continue;
      if (isShortage(inquiry, position, judge, budget) === false)
        inquiry.witnessTrap({ kind: "doomed", position });
    }
  }
}

/** Finds out whether the step to the doomed position on show is a trap. */
export function judgeDoom(inquiry: Inquiry, judge: Oracle, budget: Budget): void {
  const { doomed, cause, allTraps, traps } = inquiry;
  if (typeof doomed !== "object" || !doomed.move || cause) return;
  const shortage =
    (allTraps && !traps.has(doomed.move)) || isShortage(inquiry, doomed, judge, budget);
  if (shortage) inquiry.cause = "time";
  if (shortage === false) inquiry.witnessTrap({ kind: "doomed", position: doomed });
}
