/** The ways in which a check can end, for every state at once. */

import type { Outcome } from "@casewright/schemas";
import { entry } from "../../collections";
import type { OpOf } from "../../play";
import { all, type Member, not, type Op, type Roll, rankOf, type Test, TRUE } from "../../program";
import { isOk } from "../../rules";
import { afterOpponent, listsOn, outcomesOf, slotsOf } from "../model/rolls";
import type { Slice } from "../model/slice";

export interface CheckEnd {
  /** Whose roll counted, unless it was the actor's. */
  member?: number;
  slot: number;
  rank: number;
  lists: Op[][];
  /** It can end so where any of these holds. */
  open: Test[];
}

/** Where this outcome of this member's roll can be the one that counts. Anyone can fumble. */
function counts(op: OpOf<"check">, members: Member[], member: Member, outcome: Outcome): Test {
  if (op.by === "actor") return member.acting;
  const own = op.rolls[member.index] as Roll;
  const outdoes = ({ index }: Member) => {
    const other = op.rolls[index] as Roll;
    const tie = index < member.index ? 0.5 : -0.5;
    if (op.by === "lowest") return !own.varies && own.skillValue - other.skillValue + tie > 0;
    if (op.by === "any") return outcome === "fumble" && tie > 0;
    return rankOf(outcome) + tie > Math.max(...outcomesOf(other).map(rankOf));
  };
  const rivals = members.filter((other) => other !== member && outdoes(other));
  return all([member.stands, ...rivals.map(({ stands }) => not(stands))]);
}

/** Ends that the slice cannot tell apart are one. */
export function endsOf(slice: Slice, op: OpOf<"check">): CheckEnd[] {
  const { members } = slice.survey.program;
  const ends = new Map<string, CheckEnd>();
  const inView = (list: Op[]) => list.some((each) => slice.parts.has(each));
  const every = [op.then, op.else, op.push, ...op.on.map(({ body }) => body)];
  for (const member of members) {
    const roll = op.rolls[member.index] as Roll;
    const add = (outcome: Outcome, failure: Op[], open: Test) => {
      const lists = [isOk(outcome) ? op.then : failure, ...listsOn(op, outcome)].filter(
        (list) => list === op.then || inView(list),
      );
      const who = op.by !== "actor" && lists.some(inView) ? member.index : undefined;
      for (const slot of slotsOf(roll)) {
        const rank = rankOf(outcome);
        const kept = slice.slots.has(slot) && `${slot} ${slice.canon(slot, rank)}`;
        const key = `${who} ${kept} ${lists.map((list) => every.indexOf(list))}`;
        const end = entry(ends, key, () => ({ member: who, slot, rank, lists, open: [] }));
        end.open.push(members.length > 1 ? open : TRUE);
      }
    };
    for (const first of outcomesOf(roll)) {
      const open = counts(op, members, member, first);
      for (const outcome of afterOpponent(op, roll, first)) add(outcome, op.else, open);
      if (op.push && first === "failure")
        for (const second of outcomesOf(roll)) add(second, op.push, open);
    }
  }
  return [...ends.values()];
}
