/** Who stands, who acts, and whose turn it is. */
import { ACTOR, DEXTERITY, type Fighter, type Member, type Roll, ratingOf } from "../program";
import { skillValue } from "../rules";
import { actorOf, currentRoom, holds } from "./evaluate";
import type { State } from "./state";

export const standing = (state: State) =>
  state.program.members.filter(({ stands }) => holds(state, stands));

export function plightOf(state: State, member: Member): "down" | "mad" | undefined {
  if (state.get(member.san) === 0) return "mad";
  return state.get(member.hp) === 0 ? "down" : undefined;
}

export function skillOf(state: State, member: Member, name: string): number {
  const { value, changing } = ratingOf(state.program, member, name);
  return changing === undefined ? value : state.get(changing);
}

/** The roll with the skill that is best now, the first of equals. */
export function rollNow(state: State, roll: Roll): Roll {
  if (!roll.varies) return roll;
  const best = roll.varies
    .map(({ skill, slot, value, changing }) => ({
      skill,
      slot,
      skillValue: changing === undefined ? value : state.get(changing),
    }))
    .reduce((first, next) => (next.skillValue > first.skillValue ? next : first));
  return { ...roll, ...best };
}

/** In table order. */
export function foesHere(state: State): Fighter[] {
  const { fighters } = state.program;
  if (fighters.size === 0) return [];
  const foes: Fighter[] = [];
  for (const { record } of state.thingsAt(currentRoom(state).place)) {
    const fighter = fighters.get(record.id);
    if (fighter && holds(state, fighter.isFoe)) foes.push(fighter);
  }
  return foes;
}

/** The members who may give the next command. */
export const actorsOf = (state: State) =>
  foesHere(state).length > 0 ? [actorOf(state)] : standing(state);

/** Looks at the state as it would be with that member as the actor. */
export function asActor<Seen>(state: State, member: Member, look: () => Seen): Seen {
  if (state.values[ACTOR] === member.index) return look();
  const mark = state.journal.length;
  state.set(ACTOR, member.index);
  try {
    return look();
  } finally {
    state.rollBack(mark);
  }
}

/**
 * What each member who may give the next command sees. Most looks never ask who the actor is, and
 * then the first serves for all: `look` is given the members whom it stands for.
 */
export function forEachActor<Seen>(state: State, look: (members: Member[]) => Seen): Seen[] {
  const actors = actorsOf(state);
  const [first = actorOf(state)] = actors;
  const reads = state.actorReads;
  const shared = asActor(state, first, () => look(actors));
  if (actors.length < 2 || state.actorReads === reads) return [shared];
  return actors.map((member) => asActor(state, member, () => look([member])));
}

/** All who are in the fight, quickest first. Empty if there is none. */
export function turnOrder(state: State) {
  const foes = foesHere(state);
  if (foes.length === 0) return [];
  const members = standing(state).map((member) => ({
    record: member.record,
    foe: false,
    speed: skillOf(state, member, DEXTERITY),
  }));
  const others = foes.map(({ record }) => ({
    record,
    foe: true,
    speed: skillValue(record, DEXTERITY),
  }));
  return [...members, ...others].sort((a, b) => b.speed - a.speed);
}
