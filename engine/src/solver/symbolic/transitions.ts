import { entry } from "../../collections";
import { holds, type State } from "../../play";
import { all, any, type Move, not, type Reaction } from "../../program";
import { type Bdd, EMPTY, FULL } from "../diagrams/diagrams";
import { guardsOf } from "../model/survey";
import { type Agenda, SymbolicCommit } from "./commit";
import { type Encoding, TIMELESS } from "./encoding";
import { SymbolicState } from "./state";

/** All that one move does at one location. Each diagram is over states and the commit's choices. */
export interface Transition
  extends Pick<SymbolicCommit, "alive" | "luck" | "risen" | "endings" | "ran"> {
  /** Absent if it stands for any move that only passes so much time. */
  move?: Move;
  /** It is no commit, and only names another actor. */
  isHandover?: boolean;
  /** The states in which it is allowed. The other diagrams mean nothing outside them. */
  domain: Bdd;
  /** The living paths, with their flips. */
  steps: Bdd;
  /** The same had the commit taken no time, and the paths on which it would then end the game. */
  timeless: { steps: Bdd; endings: Map<number, Bdd> };
  flips: number[];
  /** The paths that may not be real. */
  guessed: Bdd;
  /** The states in which the move may not even be allowed. */
  doubtful: Bdd;
}

/** `starts` calls back with the state after each way that the start of the game can go. */
export function transitionsOf(
  encoding: Encoding,
  starts: (visit: (state: State) => void) => void,
  mayPause: boolean,
): Transition[] {
  const { slice } = encoding;
  const { survey, reactions } = slice;
  const agenda: Agenda = {
    reactions,
    readers: new Map(),
    restless: new Set(),
    drifts: new Map(),
    upheavals: new Set(),
  };
  reactions.forEach((reaction, position) => {
    const { due, kind, limit } = reaction;
    if (slice.feelsRewinding(reaction)) agenda.restless.add(position);
    for (const slot of survey.slotsRead([due]))
      entry(agenda.readers, slot, () => []).push(position);
    if (limit !== undefined && (kind === "rule" || kind === "auto")) agenda.restless.add(position);
  });
  starts((state) => {
    for (const [position, { due }] of reactions.entries())
      if (holds(state, due)) agenda.restless.add(position);
  });
  for (const slot of encoding.fields.keys()) {
    const drift = slice.trend(slot) && survey.drift(slot);
    if (drift) agenda.drifts.set(slot, drift);
  }

  if (mayPause && slice.hours.size === 0 && survey.program.members.length === 1) {
    for (const [position, { kind, limit, body }] of reactions.entries()) {
      const woken = body
        .flatMap((op) => survey.written(op))
        .flatMap((slot) => agenda.readers.get(slot) ?? []);
      if (kind === "rule" && limit === undefined && woken.length > MANY_WOKEN * survey.rooms.length)
        agenda.upheavals.add(position);
    }
  }

  // A note is seldom held back, and assuming that any might be would tie every move to every event.
  for (;;) {
    const { size } = agenda.restless;
    const transitions = [...allTransitions(encoding, agenda), ...pauses(encoding, agenda)];
    if (agenda.restless.size === size) return [...transitions, ...handovers(encoding, agenda)];
  }
}

/**
 * Outside a fight any member who stands may give the next command. Making them the actor is a step
 * of its own, which sets nothing off and can be taken back.
 */
function handovers(encoding: Encoding, agenda: Agenda): Transition[] {
  const { program, rooms } = encoding.slice.survey;
  if (program.members.length === 1) return [];
  const peace = not(any([...program.fighters.values()].map(({ isFoe }) => isFoe)));
  return rooms.map((room) => {
    const state = new SymbolicState(encoding, room);
    const allowed = state.where(FULL, peace);
    const commit = new SymbolicCommit(state, agenda);
    commit.appointAnyone();
    return { ...finish(commit, allowed, EMPTY), isHandover: true };
  });
}

/** Reactions woken, for each location on the map. */
const MANY_WOKEN = 0.25;

/** No position has such a rule due, so a state that has is a commit that has paused. */
const isPaused = ({ upheavals, reactions }: Agenda) =>
  any([...upheavals].map((position) => (reactions[position] as Reaction).due));

/**
 * A rule that any move can set off, such as an alarm at some hour, may move people all over the map.
 * A commit pauses before it, and the rest is worked out once for each location and not for each move.
 */
function pauses(encoding: Encoding, agenda: Agenda): Transition[] {
  if (agenda.upheavals.size === 0) return [];
  return encoding.slice.survey.rooms.map((room) => {
    const state = new SymbolicState(encoding, room);
    const allowed = state.where(FULL, isPaused(agenda));
    const doubtful = state.guessed;
    const commit = new SymbolicCommit(state, agenda);
    commit.alive = allowed;
    commit.resume();
    const made = finish(commit, allowed, doubtful);
    for (const note of commit.heldBack(allowed)) agenda.restless.add(note);
    return made;
  });
}

function allTransitions(encoding: Encoding, agenda: Agenda): Transition[] {
  const { slice } = encoding;
  const { survey } = slice;
  const { moves } = survey.program;
  const free = not(any(moves.filter(({ hold }) => hold).map(({ scope }) => scope)));
  const waits = new Set<string>();

  return moves
    .filter((move) => slice.matters(move))
    .flatMap((move) => {
      const guards = guardsOf(move);
      const seen = slice.sees(guards);
      // A move whose guards are out of view does nothing in view but pass the time, if it can be made.
      const wait = seen
        ? ""
        : JSON.stringify(move.timing.map((op) => op.op === "calc" && op.amount));
      return survey.homesOf(move.scope).flatMap((room) => {
        if (!seen && waits.has(`${room} ${wait}`)) return [];
        waits.add(`${room} ${wait}`);
        const state = new SymbolicState(encoding, room);
        const allowed = state.where(
          FULL,
          all([...(seen ? guards : []), ...(move.hold ? [] : [free]), not(isPaused(agenda))]),
        );
        if (!seen) state.guessed = FULL;
        return allowed === EMPTY
          ? []
          : [{ ...transition(state, agenda, move, allowed), move: seen ? move : undefined }];
      });
    });
}

/** Whether the move is allowed is added last, so that moves share the work of what they have in common. */
function transition(state: SymbolicState, agenda: Agenda, move: Move, allowed: Bdd): Transition {
  const doubtful = state.guessed;
  const commit = new SymbolicCommit(state, agenda);
  commit.run([...move.timing, ...move.body], FULL);
  commit.settle();
  const made = finish(commit, allowed, doubtful);
  for (const note of commit.heldBack(allowed)) agenda.restless.add(note);
  return made;
}

function finish(commit: SymbolicCommit, allowed: Bdd, doubtful: Bdd): Transition {
  const { state } = commit;
  const { sets } = state;
  const { steps, flips } = state.steps(commit.alive);
  const real = (paths: Bdd) => sets.off(paths, TIMELESS);
  const timeless = (paths: Bdd) => sets.on(paths, TIMELESS);
  const each = <Key>(map: Map<Key, Bdd>, part = real) =>
    new Map([...map].map(([key, paths]) => [key, part(paths)]));
  return {
    alive: real(commit.alive),
    luck: each(commit.luck),
    risen: real(commit.risen),
    endings: each(commit.endings),
    ran: each(commit.ran),
    steps: real(steps),
    timeless: { steps: timeless(steps), endings: each(commit.endings, timeless) },
    flips,
    domain: sets.and(state.domain, allowed),
    guessed: real(state.guessed),
    doubtful,
  };
}
