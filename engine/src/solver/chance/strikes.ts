/** How hard each move hits, for a policy that fights. It only ranks them. */
import { entry } from "../../collections";
import { actorOf, foesHere, type State } from "../../play";
import type { Move, Op, Program } from "../../program";
import { shiftOf } from "../model/survey";
import { within } from "../search/actors";

const SURE = 100;
/** About how much of a skill is left against one who dodges or fights back. */
const OPPOSED = 0.7;

/** By the slot of a person's HP: the member's skill, times about what a hit takes. */
function forcesOf({ slots }: Program, move: Move, member: number): Map<number, number> {
  const blow = within(move.body).find((op) => op.op === "blow" && op.attack.member === member);
  const [ops, skill]: [Op[], number] =
    blow?.op === "blow"
      ? [blow.hit, blow.attack.skillValue * (blow.defence ? OPPOSED : 1)]
      : [move.body, move.check?.rolls[member]?.skillValue ?? SURE];
  const forces = new Map<number, number>();
  for (const op of within(ops)) {
    if (op.op !== "calc" || slots.at(op.slot).kind !== "npc_hp") continue;
    const [first = 0, last = 0] = shiftOf(op) ?? [];
    if (Math.min(first, last) < 0) entry(forces, op.slot, () => -(first + last) * skill);
  }
  return forces;
}

const known = new WeakMap<Move, Map<number, number>[]>();

const forcesFor = (program: Program, move: Move) =>
  entry(known, move, () => program.members.map(({ index }) => forcesOf(program, move, index)));

/** An attack, or an action such as a spell that wounds someone. */
export const isStrike = (program: Program, move: Move | undefined) =>
  !!move && (move.kind === "attack" || forcesFor(program, move).some(({ size }) => size > 0));

/** Of the moves, the one with which whoever is due hurts the foes who are here most. */
export function hardestOf(state: State, moves: Move[]): Move | undefined {
  const foes = foesHere(state);
  const force = (move: Move) => {
    const forces = forcesFor(state.program, move)[actorOf(state).index];
    return foes.reduce((sum, { hp }) => sum + (forces?.get(hp) ?? 0), 0);
  };
  return moves
    .filter((move) => move.kind === "attack" || force(move) > 0)
    .sort((a, b) => force(b) - force(a))[0];
}
