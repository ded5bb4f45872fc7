/** What the players are offered: each move once, however many members could make it. */
import type { Command, Rollers } from "@casewright/schemas";
import { addTo } from "../collections";
import type { Member, Move, Roll } from "../program";
import { movesInScope } from "./commands";
import { actorOf, holds, refusalOf, render } from "./evaluate";
import { actorsOf, asActor, rollNow } from "./party";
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

interface Bid {
  member: Member;
  label: string;
  roll?: Roll;
  blocked?: string;
}

export function offersOf(state: State): Map<Move, OfferView> {
  const bids = new Map<Move, Bid[]>();
  for (const member of actorsOf(state)) {
    asActor(state, member, () => {
      for (const move of movesInScope(state)) {
        const bid = bidOf(state, member, move);
        if (bid) addTo(bids, move, bid);
      }
    });
  }
  return new Map([...bids].map(([move, each]) => [move, offerOf(state, move, each)]));
}

function bidOf(state: State, member: Member, move: Move): Bid | undefined {
  const roll = move.check?.rolls[member.index];
  const bid = {
    member,
    label: render(state, move.label),
    roll: roll && !roll.secret ? rollNow(state, roll) : undefined,
  };
  if (holds(state, move.need)) return bid;
  const refusal = refusalOf(state, move);
  return refusal ? { ...bid, blocked: render(state, refusal) } : undefined;
}

function offerOf(state: State, { command, check }: Move, bids: Bid[]): OfferView {
  const { members, things } = state.program;
  const by = members.length > 1 && check?.by !== "actor" ? check?.by : undefined;
  const worth = ({ roll }: Bid) => (by ? 0 : (roll?.skillValue ?? 0));
  const able = bids
    .filter(({ blocked }) => blocked === undefined)
    .sort((a, b) => worth(b) - worth(a));
  const { member, label, roll, blocked } = able[0] ?? (bids[0] as Bid);
  const weapon = command.do === "attack" ? things.get(command.with ?? "") : undefined;
  return {
    command: member === actorOf(state) ? command : { ...command, who: member.record.id },
    label,
    ...(roll && { skill: roll.skill, ...(by && { by }) }),
    ...(weapon && { weapon: render(state, weapon.record.name) }),
    ...(members.length > 1 && {
      members: able.map(({ member: { record }, roll: own }) => ({
        id: record.id,
        name: record.name,
        ...(own && { skill: own.skill, value: own.skillValue }),
      })),
    }),
    ...(blocked !== undefined && { blocked }),
  };
}
