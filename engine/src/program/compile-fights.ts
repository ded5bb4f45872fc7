/** A fight is attacks for the members to give, and reactions that come after the endings. */
import type { Address, Localized } from "@casewright/schemas";
import type { Steps } from "../collections";
import { skillValue } from "../rules";
import { type Arm, blowOps, foeSide, memberSide, type Side } from "./compile-blows";
import { all, any, atLeast, equals, firstOf, not, setOp, TRUE, when } from "./logic";
import type { Fighter, Member, Move, Op, Rating, Test } from "./parts";
import { appoint, byActor } from "./party";
import type { Program } from "./program";
import { exceeds, ratingOf } from "./ratings";
import { ACTOR } from "./slots";

export const DEXTERITY = "敏捷";
const ATTACK_VERB: Localized = { zh: "攻击", en: "attack" };

interface Combatant {
  side: Side;
  speed: Rating;
  turn: number;
  /** It is in the fight, and has not had a turn this round. */
  waits: Test;
}

export function* compileFights(program: Program, head: Address): Steps<void> {
  const party = program.members.map((member): Combatant => {
    const turn = program.slots.declare("turn", member.record.id);
    const waits = all([member.stands, equals(turn, 0)]);
    return {
      side: memberSide(program, member),
      speed: ratingOf(program, member, DEXTERITY),
      turn,
      waits,
    };
  });
  const foes = [...program.fighters.values()].map((fighter) => ({
    fighter,
    side: foeSide(program, fighter),
    speed: { value: skillValue(fighter.record, DEXTERITY) },
    turn: fighter.turn,
    waits: all([fighter.isFoe, equals(fighter.turn, 0)]),
  }));
  const of = ({ index }: Member) => party[index] as Combatant;
  const sideOf = (member: Member) => of(member).side;
  const inFight = any(foes.map(({ fighter }) => fighter.isFoe));

  for (const { fighter, side } of foes) {
    fighter.moves = compileAttacks(program, fighter, side, sideOf);
    program.moves.push(...fighter.moves);
    yield;
  }
  const takeTurn = when(
    head,
    inFight,
    byActor(program, head, (member) => [setOp(head, of(member).turn)]),
  );
  // Moves may share a list, but lists never share an op.
  for (const body of new Set(program.moves.map((move) => move.body)))
    body.unshift(...takeTurn.map((op) => ({ ...op })));

  const everyone = [...party, ...foes];
  const someoneWaits = all([inFight, any(everyone.map(({ waits }) => waits))]);
  program.reactions.push({
    kind: "round",
    due: all([any(everyone.map(({ turn }) => equals(turn, 1))), not(someoneWaits)]),
    body: everyone.map(({ turn }) => setOp(head, turn, 0)),
    at: head,
  });
  // Settling takes the first that is due, so a foe need only look out for the members.
  for (const foe of foes.toSorted((a, b) => b.speed.value - a.speed.value)) {
    const at: Address = { table: "npcs", index: foe.fighter.thing.index, path: [] };
    const ahead = party.map(({ waits, speed }) => all([waits, exceeds(speed, foe.speed, true)]));
    const body = [setOp(at, foe.turn), ...foeTurn(program, foe.side, sideOf, at)];
    program.reactions.push({ kind: "foe", due: all([foe.waits, not(any(ahead))]), body, at });
    yield;
  }

  const isDue = (member: Member) => {
    const later = party.slice(member.index + 1);
    const ahead = later.map(({ waits, speed }) => all([waits, exceeds(speed, of(member).speed)]));
    return all([of(member).waits, not(any(ahead))]);
  };
  // Out of a fight, or if a debugger has left no one due, it stays with the first who stands.
  program.closing.push(...when(head, inFight, appoint(program, head, isDue)));
}

function compileAttacks(
  program: Program,
  fighter: Fighter,
  foe: Side,
  sideOf: (member: Member) => Side,
) {
  const target = fighter.record.id;
  const at: Address = { table: "npcs", index: fighter.thing.index, path: ["hp"] };
  return sideOf(program.members[0] as Member).arms.map(({ item, usable }, position): Move => {
    const armOf = (member: Member) => sideOf(member).arms[position] as Arm;
    return {
      kind: "attack",
      command: { do: "attack", target, ...(item !== undefined && { with: item }) },
      label: ATTACK_VERB[program.language],
      scope: fighter.isFoe,
      fresh: TRUE,
      need: usable,
      hold: false,
      skills: [],
      check: { rolls: program.members.map((member) => armOf(member).roll), by: "actor" },
      timing: [],
      body: byActor(program, at, (member) =>
        blowOps(program, sideOf(member), armOf(member), foe, at),
      ),
      at,
    };
  });
}

function foeTurn(
  program: Program,
  foe: Side,
  sideOf: (member: Member) => Side,
  owner: Address,
): Op[] {
  const { members } = program;
  const strikes = foe.arms.map((arm, position): [Test, Op[]] => {
    const at: Address = { ...owner, path: ["attacks", position] };
    const rows = members.map(({ stands, index }) => ({
      weight: 1,
      need: stands,
      then: [setOp(at, ACTOR, index)],
    }));
    // An actor who is out has handed over by now, so the last who stands is the actor already.
    const pick = when(
      at,
      atLeast(
        2,
        members.map(({ stands }) => stands),
      ),
      [{ at, op: "random", rows }],
    );
    const strike = byActor(program, at, (member) => blowOps(program, foe, arm, sideOf(member), at));
    return [arm.usable, [...pick, ...strike]];
  });
  return firstOf(owner, strikes);
}
