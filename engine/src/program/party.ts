/** Whatever means "the actor" compiles to one test or op for each member. With one member, that is all there is. */
import { type Address, type Investigator, MAX_SAN } from "@casewright/schemas";
import { all, any, between, equals, not, TRUE } from "./logic";
import type { Member, Op, Reserve, Test } from "./parts";
import type { Symbols } from "./program";
import { ACTOR, type Slots } from "./slots";

export const declareMembers = (slots: Slots, party: Investigator[]): Member[] =>
  party.map((record, index) => {
    const hp = slots.declare("hp", record.id, "", { initial: record.hp, max: record.hp });
    const san = slots.declare("san", record.id, "", { initial: record.san, max: MAX_SAN });
    if (party.length === 1) return { record, index, hp, san, stands: TRUE, acting: TRUE };
    const stands = all([between(hp, 1, Infinity), between(san, 1, Infinity)]);
    return { record, index, hp, san, stands, acting: equals(ACTOR, index) };
  });

export const ofActor = ({ members }: Symbols, test: (member: Member) => Test) =>
  any(members.map((member) => all([member.acting, test(member)])));

export const byActor = ({ members }: Symbols, at: Address, ops: (member: Member) => Op[]) =>
  members.reduceRight<Op[] | undefined>(
    (others, member) =>
      others
        ? [{ at, op: "if", test: member.acting, then: ops(member), else: others }]
        : ops(member),
    undefined,
  ) as Op[];

export const reserveOf = ({ members }: Symbols, member: Member, id: "hp" | "san"): Reserve => ({
  slot: member[id],
  fatal: all(members.filter((other) => other !== member).map(({ stands }) => not(stands))),
});
