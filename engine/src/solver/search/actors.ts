/** Who may give a command. To the searches, that is the first decision inside its commit. */

import { entry } from "../../collections";
import { actorsOf, allowedMoves, asActor, holds, movesInScope, type State } from "../../play";
import {
  ACTOR,
  bodiesOf,
  type Member,
  type Move,
  type Op,
  type Program,
  type Roll,
  type Test,
} from "../../program";
import { DEEPEST_CALL } from "../model/budget";
import { testsOf } from "../model/slice";

function readsActor(test: Test): boolean {
  if (test.op === "count") return test.of.some(readsActor);
  if (test.op === "not") return readsActor(test.test);
  return test.op === "range" && test.slot === ACTOR;
}

/** What in a program depends on who acts. */
class Roles {
  /** Whether members can have different moves in front of them. */
  readonly scopesDiffer: boolean;
  readonly #settlingIsPersonal: boolean;
  readonly #moves = new Map<Move, { needDiffers: boolean; isPersonal: boolean; rolls?: Roll[] }>();

  constructor(private readonly program: Program) {
    const { moves, things, reactions } = program;
    this.scopesDiffer =
      moves.some(({ scope, fresh }) => readsActor(scope) || readsActor(fresh)) ||
      [...things.values()].some(({ when }) => readsActor(when));
    this.#settlingIsPersonal = reactions.some(
      ({ kind, due, body }) =>
        !["handover", "round", "foe"].includes(kind) && (readsActor(due) || this.#isPersonal(body)),
    );
  }

  of(move: Move) {
    return entry(this.#moves, move, () => ({
      needDiffers: readsActor(move.need),
      isPersonal: this.#settlingIsPersonal || this.#isPersonal(move.body),
      rolls: within(move.body).find((op) => op.op === "check")?.rolls,
    }));
  }

  /** Whether who acts decides more than the odds, and whose HP, SAN or turn is spent. */
  #isPersonal(body: Op[]): boolean {
    const isOwn = (op: Op) =>
      op.op === "set"
        ? op.slot === ACTOR || this.program.slots.at(op.slot).kind === "turn"
        : ["resource", "sanity", "blow", "if", "tell"].includes(op.op);
    const isMore = (op: Op, depth = 0): boolean =>
      depth > DEEPEST_CALL ||
      !isOwn(op) ||
      (op.op === "if" && [...op.then, ...op.else].some((inner) => isMore(inner, depth + 1)));
    return within(body).some((op) => testsOf(op).some(readsActor) && isMore(op));
  }
}

/** The ops of a list and of those inside it, but for what befalls each member alike. */
export function within(body: Op[]): Op[] {
  const lists = new Set([body]);
  for (const list of lists)
    for (const op of list)
      if (op.op !== "each" && op.op !== "sanity")
        for (const inner of bodiesOf(op)) lists.add(inner);
  return [...lists].flat();
}

const knownRoles = new WeakMap<Program, Roles>();
const rolesOf = ({ program }: State) => entry(knownRoles, program, () => new Roles(program));

/** The moves that some member may make. */
export function movesOnOffer(state: State): Move[] {
  if (state.program.members.length === 1) return allowedMoves(state);
  const roles = rolesOf(state);
  if (roles.scopesDiffer) {
    const each = actorsOf(state).map((member) => asActor(state, member, () => allowedMoves(state)));
    return [...new Set(each.flat())];
  }
  return movesInScope(state).filter((move) =>
    roles.of(move).needDiffers ? actorsFor(state, move).length > 0 : holds(state, move.need),
  );
}

/**
 * The members who may make a move that is on offer, the best at its check first. With `few`, only
 * that one, unless the scenario asks who it is. A `favourite` acts whenever they may. Empty for a party of one, where nothing is to decide.
 */
export function actorsFor(
  state: State,
  move: Move | undefined,
  few = false,
  favourite?: Member,
): Member[] {
  if (!move || state.program.members.length === 1) return [];
  const roles = rolesOf(state);
  const { needDiffers, isPersonal, rolls } = roles.of(move);
  const may = () =>
    roles.scopesDiffer ? allowedMoves(state).includes(move) : holds(state, move.need);
  const actors = actorsOf(state).filter(
    (member) => !(roles.scopesDiffer || needDiffers) || asActor(state, member, may),
  );
  const skill = ({ index }: Member) => rolls?.[index]?.skillValue ?? 0;
  if (rolls) actors.sort((a, b) => skill(b) - skill(a));
  if (favourite && actors.includes(favourite)) return [favourite];
  return few && !isPersonal ? actors.slice(0, 1) : actors;
}
