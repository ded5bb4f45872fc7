/** Whatever means "the actor" compiles to one test or op for each member. With one member, that is all there is. */
import {
  type Address,
  type Investigator,
  MAX_SAN,
  type Scenario,
  type Walkthrough,
} from "@casewright/schemas";
import { magicPoints } from "../rules";
import { all, any, between, equals, firstOf, not, setOp, TRUE, when } from "./logic";
import type { Member, Op, Reserve, Test } from "./parts";
import { known, type Symbols } from "./program";
import { ACTOR, type Slots } from "./slots";

/** The ids of the members in order, or of the only one. */
export type PartyIds = string | readonly string[];

/** How a walkthrough or a save names its members. */
export type Cast = Pick<Walkthrough, "investigator" | "party">;

/** Unless they are named, they are the first investigators, as few as the scenario is written for. */
export function partyOf({ investigators = [], party: sizes }: Scenario, party?: PartyIds) {
  const named = [...new Set([party ?? []].flat())];
  const find = (id: string) => investigators.find((each) => each.id === id);
  const members =
    named.length > 0
      ? named.map((id) => known(find(id), id))
      : investigators.slice(0, sizes?.min ?? 1);
  known(members[0], "an investigator");
  return members;
}

export const partyIn = ({ party, investigator }: Cast): string[] | undefined =>
  party ?? (investigator === undefined ? undefined : [investigator]);

export function castOf({ members }: Pick<Symbols, "members">): Cast {
  const party = members.map(({ record }) => record.id);
  return party.length > 1 ? { party } : { investigator: party[0] };
}

export const declareVitals = (slots: Slots, { id, hp, san }: Investigator) => ({
  hp: slots.declare("hp", id, "", { initial: hp, max: hp }),
  san: slots.declare("san", id, "", { initial: san, max: MAX_SAN }),
});

export const isUp = ({ hp, san }: Pick<Member, "hp" | "san">) =>
  all([between(hp, 1, Infinity), between(san, 1, Infinity)]);

export const isFallen = ({ hp, san }: Member) => all([equals(hp, 0), between(san, 1, Infinity)]);

export const declareMembers = (slots: Slots, party: Investigator[]): Member[] =>
  party.map((record, index) => {
    const vitals = declareVitals(slots, record);
    const points = magicPoints(record);
    const mp = slots.declare("mp", record.id, "", { initial: points, max: points });
    // The game ends as the only member goes out, so play never needs to ask.
    const [stands, acting] =
      party.length === 1 ? [TRUE, TRUE] : [isUp(vitals), equals(ACTOR, index)];
    return { record, index, ...vitals, mp, stands, acting };
  });

export const memberNamed = ({ members }: Symbols, id: string) =>
  members.find(({ record }) => record.id === id);

/** For conditions that are judged with that member as the actor, whoever is. */
export const asMember = (symbols: Symbols, actor: Member): Symbols =>
  symbols.members.length > 1 ? { ...symbols, actor } : symbols;

export const ofActor = ({ members, actor }: Symbols, test: (member: Member) => Test) =>
  actor ? test(actor) : any(members.map((member) => all([member.acting, test(member)])));

/** One who is out is left alone. */
export const byActor = ({ members }: Symbols, at: Address, ops: (member: Member) => Op[]) =>
  firstOf(
    at,
    members.map((member) => [
      member === members.at(-1) ? TRUE : member.acting,
      when(at, member.stands, ops(member)),
    ]),
  );

/** Makes an actor of the first member for whom the test holds. */
export const appoint = ({ members }: Symbols, at: Address, test: (member: Member) => Test) =>
  members.length === 1
    ? []
    : firstOf(
        at,
        members.map((member) => [test(member), [setOp(at, ACTOR, member.index)]]),
      );

export const reserveOf = ({ members }: Symbols, member: Member, id: "hp" | "san"): Reserve => ({
  slot: member[id],
  fatal: all(members.filter((other) => other !== member).map(({ stands }) => not(stands))),
});
