/** The engine's commit, run on every state at one location at once. Tests hold the two against each other. */
import { MAX_SAN } from "@casewright/schemas";
import FlatQueue from "flatqueue";
import { DAY, roundTheDay } from "../../format";
import { endingAtZero, type OpOf, SHOCK_LOSS } from "../../play";
import {
  ACTOR,
  ARRIVED,
  all,
  any,
  ENDING,
  endingNumber,
  equals,
  gain,
  LOCATION,
  MAX_SKILL,
  type Op,
  PLAYERS_PLACE,
  type Reaction,
  type Reserve,
  type Room,
  type Test,
} from "../../program";
import { diceRange } from "../../rules";
import { type Bdd, type Diagrams, EMPTY, FULL } from "../diagrams/diagrams";
import { DEEPEST_CALL, OutOfBudget } from "../model/budget";
import type { Cell } from "../model/cells";
import { amountsOf, resultsOf, rollsOf } from "../model/rolls";
import type { Slice } from "../model/slice";
import {
  type Arrivals,
  amountsFor,
  arrivalsOf,
  type Change,
  effectOf,
  resultRange,
} from "./arithmetic";
import { endsOf } from "./checks";
import { TIMELESS } from "./encoding";
import type { Spread, SymbolicState } from "./state";

/** Which reactions can be due, and when. */
export interface Agenda {
  reactions: Reaction[];
  /** By slot: the positions of the reactions that read it. */
  readers: Map<number, number[]>;
  /** Those that can be due as a commit begins. */
  restless: Set<number>;
  /** Rules that move much of the world, before which a commit may pause. See `pauses`. */
  upheavals: Set<number>;
  /** The numbers that only ever go one way, and which. */
  drifts: Map<number, 1 | -1>;
}

/** At this SAN, every roll that fails is a fumble. */
const UNFAILING_SAN = 99;

export class SymbolicCommit {
  /** The paths on which the game goes on. */
  alive: Bdd;
  /** By check: the paths on which it succeeded. */
  readonly luck = new Map<Op, Bdd>();
  /** The paths on which a number that goes only one way has surely gone on, short of its last cell. */
  risen: Bdd = EMPTY;
  readonly endings = new Map<number, Bdd>();
  /** By op: the paths on which it ran. */
  readonly ran = new Map<Op, Bdd>();
  #depth = 0;
  readonly #actorStands: Test;
  /** For each run of an `each` that has begun: that its member stands. */
  readonly #runs: Test[] = [];
  readonly #woken = new Map<number, Bdd>();
  readonly #queue = new FlatQueue<number>();
  private readonly sets: Diagrams;
  private readonly slice: Slice;

  constructor(
    readonly state: SymbolicState,
    private readonly agenda: Agenda,
  ) {
    this.sets = state.sets;
    this.slice = state.encoding.slice;
    const { members } = this.slice.survey.program;
    this.#actorStands = any(members.map(({ acting, stands }) => all([acting, stands])));
    // In any other state, which no game is ever in, a fight could go round for ever.
    this.alive = state.where(FULL, this.#actorStands);
    for (const reaction of agenda.restless) this.#wake(reaction, FULL);
  }

  run(ops: Op[], paths: Bdd): void {
    if (++this.#depth > DEEPEST_CALL) throw new OutOfBudget();
    for (const op of ops) {
      if (!this.slice.parts.has(op)) continue;
      const live = this.state.where(this.sets.and(paths, this.alive), all(this.#runs));
      if (live === EMPTY) break;
      this.#add(this.ran, op, live);
      this.#step(op, live);
    }
    this.#depth--;
  }

  /** Taking the first woken reaction is right on every path: none before it is due on any. */
  settle(mayPause = true): void {
    let paused = EMPTY;
    for (let first = this.#queue.pop(); first !== undefined; first = this.#queue.pop()) {
      const paths = this.sets.and(this.#woken.get(first) as Bdd, this.alive);
      this.#woken.delete(first);
      this.sets.tick();
      const { due, body } = this.agenda.reactions[first] as Reaction;
      const firing = this.state.where(paths, due);
      if (mayPause && this.agenda.upheavals.has(first) && !this.#remembersAnything()) {
        paused = this.sets.or(paused, firing);
        this.alive = this.sets.minus(this.alive, firing);
      } else this.run(body, firing);
    }
    this.run(this.slice.survey.closing.body, FULL);
    this.alive = this.sets.or(this.alive, paused);
  }

  /** Whether anything has been noted that a position has no room for. */
  #remembersAnything(): boolean {
    const { slots } = this.slice.survey.program;
    return [...this.state.written.keys()].some((slot) => slots.at(slot).kind === "transient");
  }

  /** Goes on from a pause, at which any reaction may be due. */
  resume(): void {
    for (const reaction of this.agenda.reactions.keys()) this.#wake(reaction, FULL);
    this.settle(false);
  }

  /** Makes the actor any member who stands. */
  appointAnyone(): void {
    const standing = this.slice.survey.program.members.map(({ stands }) =>
      this.state.where(FULL, stands),
    );
    for (const [index, paths] of this.#decide(FULL, standing).entries())
      this.#set(ACTOR, index, paths);
  }

  /** The notes that their limit held back, and that would be due in the next commit. Call it last. */
  heldBack(allowed: Bdd): number[] {
    const { state } = this;
    return this.agenda.reactions.flatMap(({ kind, limit, due }, position) => {
      if (kind !== "note" || limit === undefined || !state.written.has(limit)) return [];
      const fired = state.where(this.sets.and(this.alive, allowed), equals(limit, 1));
      state.written.delete(limit);
      return state.where(fired, due) === EMPTY ? [] : [position];
    });
  }

  #add<Key>(map: Map<Key, Bdd>, key: Key, paths: Bdd): void {
    map.set(key, this.sets.or(map.get(key) ?? EMPTY, paths));
  }

  #step(op: Op, paths: Bdd): void {
    const { sets, state } = this;
    switch (op.op) {
      case "set":
        this.#set(op.slot, op.value, paths);
        break;
      case "calc":
        this.#calculate(op, paths);
        break;
      case "resource":
        this.#resource(op, paths);
        break;
      case "skill":
        this.#skill(op, paths);
        break;
      case "wait": {
        const until = (now: number) => now + (roundTheDay(op.minute - now) || DAY);
        const change: Change = {
          name: `wait ${op.minute}`,
          of: ([low, high]) => [until(low), until(high)],
        };
        this.#change(op.slot, [[change, paths]]);
        break;
      }
      case "blow":
        this.#blow(op, paths);
        break;
      case "each":
        this.#each(op, paths);
        break;
      case "sanity":
        this.#sanity(op, paths);
        break;
      case "move":
        if (op.to !== PLAYERS_PLACE)
          this.#set(op.thing.slot, op.to, sets.minus(paths, state.within(op.to, op.thing)));
        else
          for (const [room, there] of state.read(LOCATION))
            this.#set(op.thing.slot, room, sets.and(paths, there));
        break;
      case "travel":
        this.#set(ARRIVED, 1, paths);
        if (op.to === PLAYERS_PLACE) break;
        this.#set((this.slice.survey.program.places[op.to] as Room).visited, 1, paths);
        this.#set(LOCATION, op.to, paths);
        break;
      case "if": {
        const holding = state.where(paths, op.test);
        this.run(op.then, holding);
        this.run(op.else, sets.minus(paths, holding));
        break;
      }
      case "check":
        this.#check(op, paths);
        break;
      case "choice":
      case "random": {
        const options = op.op === "choice" ? op.options : op.rows;
        const offered = options.map(({ need }) => state.where(paths, need));
        const taken = this.#decide(sets.any(offered), offered);
        for (const [way, { then }] of options.entries()) this.run(then, taken[way] as Bdd);
        break;
      }
      case "ask": {
        const knowing = op.answers.length > 0 ? state.where(paths, op.clue) : EMPTY;
        const [right = EMPTY, wrong = EMPTY] = this.#decide(paths, [knowing, paths]);
        this.run(op.then, right);
        this.run(op.else, wrong);
        break;
      }
      case "call":
        this.run(op.body, paths);
        break;
      case "tell":
        break;
      default:
        op satisfies never;
    }
  }

  /** Divides the paths among ways that are each open on some of them, and drops the impossible ones. */
  #decide(paths: Bdd, open: Bdd[]): Bdd[] {
    if (paths === EMPTY) return open;
    const { sets } = this;
    const taken = this.state
      .fork(open.length, paths)
      .map((way, position) => sets.and(way, open[position] as Bdd));
    this.alive = sets.minus(this.alive, sets.minus(paths, sets.any(taken)));
    return taken;
  }

  #set(slot: number, value: number, paths: Bdd): void {
    if (paths === EMPTY) return;
    const { sets } = this;
    if (slot === ENDING) {
      this.#add(this.endings, value, paths);
      this.alive = sets.minus(this.alive, paths);
      return;
    }
    if (!this.slice.slots.has(slot)) return;
    const { state } = this;
    this.#write(slot, paths, [[state.settingTo(slot, state.cellFor(slot, value)), paths]]);
  }

  #write(slot: number, paths: Bdd, arrivals: Arrivals): void {
    this.state.write(slot, paths, arrivals);
    for (const reader of this.agenda.readers.get(slot) ?? []) this.#wake(reader, paths);
  }

  #wake(reaction: number, paths: Bdd): void {
    const before = this.#woken.get(reaction);
    if (before === undefined) this.#queue.push(reaction, reaction);
    this.#woken.set(reaction, this.sets.or(before ?? EMPTY, paths));
  }

  /** Makes each change on its own paths. */
  #change(slot: number, changes: [Change, Bdd][]): void {
    const { sets, state, slice } = this;
    if (!slice.slots.has(slot)) return;
    const timed = slot === slice.survey.clock ? sets.variable(TIMELESS, false) : FULL;
    const made = changes.map(([change, paths]): [Change, Bdd] => [change, sets.and(paths, timed)]);
    const drift = this.agenda.drifts.get(slot);
    if (drift) {
      const last = state.cellFor(slot, drift * Infinity);
      const short = state.whose(slot, "short of the last", (_, cell) => cell !== last);
      const moving = made.flatMap(([change, paths]) => (change.of([0, 0])[0] === 0 ? [] : paths));
      this.risen = sets.or(
        this.risen,
        sets.minus(sets.and(sets.any(moving), short), state.guessed),
      );
    }
    this.#write(slot, sets.any(made.map(([, paths]) => paths)), arrivalsOf(state, slot, made));
  }

  /** Rolls an op's amount, and gives the change that each total makes. */
  #roll(
    op: OpOf<"calc" | "resource" | "skill">,
    paths: Bdd,
    changeFor: (amount: Cell) => Change,
    exactly = false,
  ) {
    const { sets, state } = this;
    const alike = (total: number) =>
      exactly ? total : effectOf(state, op.slot, changeFor([total, total]));
    return amountsFor(state, op.amount, paths, alike).map(([amount, way]) => ({
      amount,
      paths: sets.and(paths, way),
    }));
  }

  #calculate(op: OpOf<"calc">, all: Bdd): void {
    const changeFor = (amount: Cell): Change => ({
      name: `${op.operation} ${amount}`,
      of: (value) => resultRange(op.operation, value, amount),
    });
    this.#change(
      op.slot,
      this.#roll(op, all, changeFor).map(({ amount, paths }) => [changeFor(amount), paths]),
    );
  }

  #resource(op: OpOf<"resource">, all: Bdd): void {
    const { sets, state } = this;
    const { slot, ceiling = Infinity, less, spill } = op;
    const spills = spill && this.slice.slots.has(spill.slot);
    const ceilings = (less === undefined ? [[[0, 0], FULL] as const] : state.cells(less)).map(
      ([[low, high], there]): [Cell, Bdd] => [[ceiling - high, ceiling - low], there],
    );
    const rolled = this.#roll(
      op,
      all,
      (amount) => adding(amount, [ceiling, ceiling]),
      spills || less !== undefined,
    );
    const overspent = (spills ? state.cells(slot) : []).flatMap(([value, there]) =>
      rolled.flatMap(({ amount, paths }): [Change, Bdd][] => {
        const past = resultRange("add", value, amount);
        return past[0] < 0
          ? [[adding([past[0], Math.min(0, past[1])]), sets.and(paths, there)]]
          : [];
      }),
    );
    this.#spend(
      op,
      rolled.flatMap(({ amount, paths }) =>
        ceilings.map(([most, there]): [Change, Bdd] => [
          adding(amount, most),
          sets.and(paths, there),
        ]),
      ),
    );
    if (spill) this.#spend(spill, overspent);
  }

  #skill(op: OpOf<"skill">, all: Bdd): void {
    const { sets, state } = this;
    const changeFor = (amount: Cell) => adding(amount, [MAX_SKILL, MAX_SKILL]);
    const rolled = this.#roll(op, all, changeFor, true);
    const lowered = (op.san ? state.cells(op.slot) : []).flatMap(([value, there]) =>
      rolled.flatMap(({ amount, paths }): [Change, Bdd][] => {
        if (amount[1] <= 0 || value[0] >= MAX_SKILL) return [];
        const [least, most] = changeFor(amount).of(value);
        const surelyRises = amount[0] > 0 && value[1] < MAX_SKILL;
        const [low, high] = [MAX_SAN - most, surelyRises ? MAX_SAN - least : Infinity];
        const of = (san: Cell): Cell => [Math.min(san[0], low), Math.min(san[1], high)];
        return [[{ name: `at most ${low} ${high}`, of }, sets.and(paths, there)]];
      }),
    );
    this.#change(
      op.slot,
      rolled.map(({ amount, paths }) => [changeFor(amount), paths]),
    );
    if (op.san) this.#spend(op.san, lowered);
  }

  /** Changes HP, SAN or MP, and ends the game if no one is left standing. */
  #spend({ slot, fatal }: Reserve, changes: [Change, Bdd][]): void {
    const { sets, state, slice } = this;
    const { program } = slice.survey;
    if (!slice.slots.has(slot)) return;
    this.#change(slot, changes);
    if (program.slots.at(slot).kind === "mp") return;
    const paths = sets.and(sets.any(changes.map(([, these]) => these)), this.alive);
    const spent = sets.and(
      paths,
      state.whose(slot, "spent", ([, high]) => high === 0),
    );
    // A resource proved never to run out is at 0 only on paths that are not real.
    if (!slice.fatal.includes(slot)) this.alive = sets.minus(this.alive, spent);
    else
      this.#set(
        ENDING,
        endingNumber(program, endingAtZero(slot, program)),
        state.where(spent, fatal),
      );
  }

  #sanity(op: OpOf<"sanity">, paths: Bdd): void {
    const { sets, state } = this;
    const { slot, pass, fail, shock } = op;
    const shocks = shock.some((each) => this.slice.parts.has(each));
    const changeFor = (loss: number) => adding([-loss, -loss]);
    // Of losses that come to the same, one that any SAN allows stands for the rest.
    const ways = new Map(
      [
        ...amountsOf(fail).map((total) => ({ total, always: false })),
        ...[...amountsOf(pass), diceRange(fail)[1]].map((total) => ({ total, always: true })),
      ].map(({ total, always }) => {
        const loss = Math.max(0, total);
        const effect = effectOf(state, slot, changeFor(loss));
        return [`${shocks && loss >= SHOCK_LOSS} ${effect}`, { loss, always }];
      }),
    );
    const losses = [...ways.values()];
    const whose = (name: string, passes: (cell: Cell) => boolean) =>
      sets.and(paths, state.whose(slot, name, passes));
    const fallible = whose("may fail", ([low]) => low < UNFAILING_SAN);
    const taken = this.#decide(
      paths,
      losses.map(({ always }) => (always ? paths : fallible)),
    );
    const doubtful = sets.any(taken.filter((_, way) => !losses[way]?.always));
    const unfailing = whose("may not fail", ([, high]) => high >= UNFAILING_SAN);
    state.guessed = sets.or(state.guessed, sets.and(doubtful, unfailing));
    this.#spend(
      op,
      losses.map(({ loss }, way) => [changeFor(loss), taken[way] as Bdd]),
    );
    this.run(shock, sets.any(taken.filter((_, way) => (losses[way]?.loss ?? 0) >= SHOCK_LOSS)));
  }

  /** The outcomes of a skill that effects change are only guessed at. */
  #doubtSkills(op: Op, paths: Bdd): void {
    if (rollsOf(op).some(({ varies }) => varies))
      this.state.guessed = this.sets.or(this.state.guessed, paths);
  }

  #check(op: OpOf<"check">, paths: Bdd): void {
    const { sets, state } = this;
    const { members } = this.slice.survey.program;
    let out = sets.minus(paths, state.where(paths, this.#actorStands));
    for (const { stands, index } of members) {
      const first = state.where(out, stands);
      this.#set(ACTOR, index, first);
      out = sets.minus(out, first);
    }
    const actors = state.read(ACTOR);
    this.#doubtSkills(op, paths);
    const ends = endsOf(this.slice, op);
    const taken = this.#decide(
      paths,
      ends.map(({ open }) => state.where(paths, any(open))),
    );
    for (const [way, { member, slot, rank }] of ends.entries()) {
      this.#set(slot, rank, taken[way] as Bdd);
      if (member !== undefined) this.#set(ACTOR, member, taken[way] as Bdd);
    }
    for (const list of [op.then, op.else, op.push ?? [], ...op.on.map(({ body }) => body)]) {
      const these = sets.any(taken.filter((_, way) => ends[way]?.lists.includes(list)));
      if (list === op.then) this.#add(this.luck, op, these);
      this.run(list, these);
    }
    this.#restore(actors, paths);
  }

  #blow(op: OpOf<"blow">, paths: Bdd): void {
    this.#doubtSkills(op, paths);
    const results = resultsOf(op);
    const taken = this.#decide(
      paths,
      results.map(() => paths),
    );
    for (const [way, { list, lucky }] of results.entries()) {
      if (lucky) this.#add(this.luck, op, taken[way] as Bdd);
      this.run(list, taken[way] as Bdd);
    }
  }

  #each({ body }: OpOf<"each">, paths: Bdd): void {
    const actors = this.state.read(ACTOR);
    for (const { index, stands } of this.slice.survey.program.members) {
      this.#set(ACTOR, index, paths);
      this.#runs.push(stands);
      this.run(body, paths);
      this.#runs.pop();
    }
    this.#restore(actors, paths);
  }

  #restore(actors: Spread, paths: Bdd): void {
    for (const [actor, there] of actors) this.#set(ACTOR, actor, this.sets.and(paths, there));
  }
}

/** A gain stops at a ceiling in that cell. */
const adding = (amount: Cell, ceiling: Cell = [Infinity, Infinity]): Change => ({
  name: `gain ${amount} ${ceiling}`,
  of: ([low, high]) => [gain(low, amount[0], ceiling[0]), gain(high, amount[1], ceiling[1])],
});
