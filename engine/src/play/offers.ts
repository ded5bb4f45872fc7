/** What the players are offered: each move once, however many members could make it. */
import type { Command, Rollers } from "@casewright/schemas";
import type { Member, Move } from "../program";
import { movesInScope } from "./commands";
import { actorOf, holds, refusalOf, render } from "./evaluate";
import { forEachActor, rollNow } from "./party";
import type { State } from "./state";

export interface OfferView {
  /** In a party it names the best member, unless that is the actor. */
  command: Command;
  /** An exit's `via`, or a verb. */
  label: string;
  /** The skill that it rolls in the open. */
  skill?: string;
  /** Who rolls that, if it is a group roll. */
  by?: Exclude<Rollers, "actor">;
  /** The name of the weapon that an attack is made with. */
  weapon?: string;
  /** In a party, those who may do it, best first. Give one's `id` as the command's `who`. */
  members?: { id: string; name: string; skill?: string; value?: number }[];
  /** Why it cannot be done now. */
  blocked?: string;
}

/** A move that some member is shown. */
interface Bid {
  label: string;
  /** Those who may make it. */
  able: Member[];
  blocked?: string;
}

function bidsOf(state: State, able: Member[]): [Move, Bid][] {
  const bids: [Move, Bid][] = [];
  for (const move of movesInScope(state)) {
    const isOpen = holds(state, move.need);
    const refusal = isOpen ? undefined : refusalOf(state, move);
    if (!isOpen && !refusal) continue;
    const label = render(state, move.label);
    bids.push([
      move,
      refusal ? { label, able: [], blocked: render(state, refusal) } : { label, able },
    ]);
  }
  return bids;
}

/** A move is open if it is so for anyone, and else blocked for the first reason given. */
function merged(lists: [Move, Bid][][]): Map<Move, Bid> {
  const bids = new Map<Move, Bid>();
  for (const [move, bid] of lists.flat()) {
    const earlier = bids.get(move);
    if (earlier?.able.length) earlier.able = earlier.able.concat(bid.able);
    else if (!earlier || bid.able.length > 0) bids.set(move, bid);
  }
  return bids;
}

export function offersOf(state: State): Map<Move, OfferView> {
  const lists = forEachActor(state, (members) => bidsOf(state, members));
  const offers = new Map<Move, OfferView>();
  const rosters: Rosters = new Map();
  for (const [move, bid] of lists.length === 1 ? (lists[0] ?? []) : merged(lists))
    offers.set(move, offerOf(state, move, bid, rosters));
  return offers;
}

/** Offers that roll nothing and are open to the same members share one list of them. */
type Rosters = Map<Member[], OfferView["members"]>;

function offerOf(
  state: State,
  { command, check }: Move,
  { label, able, blocked }: Bid,
  rosters: Rosters,
): OfferView {
  const { members, things } = state.program;
  const actor = actorOf(state);
  const offer: OfferView = { command, label };
  const rolls = check?.rolls[0]?.secret
    ? undefined
    : check?.rolls.map((roll) => rollNow(state, roll));
  const by = members.length > 1 && check?.by !== "actor" ? check?.by : undefined;
  const worth = ({ index }: Member) => rolls?.[index]?.skillValue ?? 0;
  const ranked = rolls && !by ? able.toSorted((a, b) => worth(b) - worth(a)) : able;
  const best = ranked[0] ?? actor;
  if (best !== actor) offer.command = { ...command, who: best.record.id };
  if (rolls) offer.skill = rolls[best.index]?.skill;
  if (rolls && by) offer.by = by;
  const weapon = command.do === "attack" ? things.get(command.with ?? "") : undefined;
  if (weapon) offer.weapon = render(state, weapon.record.name);
  if (members.length > 1) {
    offer.members =
      (!rolls && rosters.get(able)) ||
      ranked.map(({ record: { id, name }, index }) => {
        const roll = rolls?.[index];
        return roll ? { id, name, skill: roll.skill, value: roll.skillValue } : { id, name };
      });
    if (!rolls) rosters.set(able, offer.members);
  }
  if (blocked !== undefined) offer.blocked = blocked;
  return offer;
}
