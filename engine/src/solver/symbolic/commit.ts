/** The engine's commit, run on every state at one location at once. Tests hold the two against each other. */
import type { Operation } from "@casewright/schemas";
import FlatQueue from "flatqueue";
import { endingAtZero, type OpOf, SHOCK_LOSS } from "../../play";
import {
  ARRIVED,
  between,
  calculate,
  ENDING,
  endingNumber,
  equals,
  LOCATION,
  type Op,
  PLAYERS_PLACE,
  type Quantity,
  RANKED_OUTCOMES,
  type Reaction,
  type Room,
  SAN,
} from "../../program";
import { diceRange, isOk, outcomeChances } from "../../rules";
import { type Bdd, type Diagrams, EMPTY, FULL } from "../diagrams/diagrams";
import { DEEPEST_CALL, OutOfBudget } from "../model/budget";
import { amountsOf, type Cell } from "../model/cells";
import type { Slice } from "../model/slice";
import { TIMELESS } from "./encoding";
import type { Mapping } from "./mapping";
import type { SymbolicState } from "./state";

/** Which reactions can be due, and when. */
export interface Agenda {
  reactions: Reaction[];
  /** By slot: the positions of the reactions that read it. */
  readers: Map<number, number[]>;
  /** Those that can be due as a commit begins. */
  restless: Set<number>;
  /** Variables that never fall. */
  rising: Set<number>;
}

/** At this SAN, every roll that fails is a fumble. */
const UNFAILING_SAN = 99;

export class SymbolicCommit {
  /** The paths on which the game goes on. */
  alive: Bdd = FULL;
  /** By check: the paths on which it succeeded. */
  readonly luck = new Map<Op, Bdd>();
  /** The paths on which a variable that never falls has surely risen, short of its last cell. */
  risen: Bdd = EMPTY;
  readonly endings = new Map<number, Bdd>();
  /** By op: the paths on which it ran. */
  readonly ran = new Map<Op, Bdd>();
  #depth = 0;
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
    for (const reaction of agenda.restless) this.#wake(reaction, FULL);
  }

  run(ops: Op[], paths: Bdd): void {
    if (++this.#depth > DEEPEST_CALL) throw new OutOfBudget();
    for (const op of ops) {
      if (!this.slice.parts.has(op)) continue;
      const live = this.sets.and(paths, this.alive);
      if (live === EMPTY) break;
      this.#add(this.ran, op, live);
      this.#step(op, live);
    }
    this.#depth--;
  }

  /** Taking the first woken reaction is right on every path: none before it is due on any. */
  settle(): void {
    for (let first = this.#queue.pop(); first !== undefined; first = this.#queue.pop()) {
      const paths = this.sets.and(this.#woken.get(first) as Bdd, this.alive);
      this.#woken.delete(first);
      const { due, body } = this.agenda.reactions[first] as Reaction;
      this.run(body, this.state.where(paths, due));
    }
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
        this.#calculate(op.slot, op.operation, this.#amounts(op.amount), paths);
        break;
      case "resource":
        this.#addResource(op.slot, this.#amounts(op.amount), paths, op.ceiling);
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
      case "choice": {
        const offered = op.options.map(({ need }) => state.where(paths, need));
        const taken = this.#decide(sets.any(offered), offered);
        for (const [way, { then }] of op.options.entries()) this.run(then, taken[way] as Bdd);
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
      case "skill":
      case "wait":
      case "blow":
      case "each":
      case "random":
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
      .fork(open.length)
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

  #write(slot: number, paths: Bdd, arrivals: [Mapping | number, Bdd][]): void {
    this.state.write(slot, paths, arrivals);
    for (const reader of this.agenda.readers.get(slot) ?? []) this.#wake(reader, paths);
  }

  #wake(reaction: number, paths: Bdd): void {
    const before = this.#woken.get(reaction);
    if (before === undefined) this.#queue.push(reaction, reaction);
    this.#woken.set(reaction, this.sets.or(before ?? EMPTY, paths));
  }

  #amounts(amount: Quantity): [Cell, Bdd][] {
    const { state } = this;
    if ("slot" in amount)
      return [...state.read(amount.slot)].map(([cell, guard]) => [
        state.cell(amount.slot, cell),
        guard,
      ]);
    const values = amountsOf(amount.dice);
    return state
      .fork(values.length)
      .map((way, at) => [[values[at] as number, values[at] as number], way]);
  }

  #calculate(
    slot: number,
    operation: Operation,
    amounts: [Cell, Bdd][],
    all: Bdd,
    ceiling = Infinity,
  ): void {
    if (!this.slice.slots.has(slot)) return;
    const { sets, state } = this;
    const paths = slot === this.slice.survey.clock ? sets.minus(all, sets.variable(TIMELESS)) : all;
    const { slots } = this.slice.survey.program;
    const top = state.cellFor(slot, Infinity);
    const arrivals: [Mapping | number, Bdd][] = [];
    const risen: Bdd[] = [];
    const guessedBefore = state.guessed;
    for (const [amount, rolled] of amounts) {
      const these = sets.and(paths, rolled);
      if (these === EMPTY) continue;
      const name = `${operation} ${amount} ${ceiling}`;
      const result = (cell: number) =>
        resultRange(operation, state.cell(slot, cell), amount).map((value, end) => {
          const most = Math.max(state.cell(slot, cell)[end] as number, ceiling);
          return state.cellFor(slot, slots.clamp(slot, Math.min(value, most)));
        }) as [low: number, high: number];
      const isVague = (cell: number) => result(cell)[0] < result(cell)[1];

      for (const [mapping, before] of state.mappings(slot)) {
        const guard = sets.and(these, before);
        if (guard === EMPTY) continue;
        const vague = mapping.where(name, (_, cell) => isVague(cell));
        const onward = mapping.followedBy(name, (cell) => result(cell)[0]);
        arrivals.push([onward, sets.minus(guard, vague)]);
        for (const [cell, from] of vague === EMPTY ? [] : mapping.spread) {
          const guess = isVague(cell) ? sets.and(guard, from) : EMPTY;
          if (guess === EMPTY) continue;
          const [low, high] = result(cell);
          state.guessed = sets.or(state.guessed, guess);
          for (const [above, way] of state.fork(high - low + 1).entries())
            arrivals.push([state.settingTo(slot, low + above), sets.and(guess, way)]);
        }
        if (this.agenda.rising.has(slot) && amount[0] !== 0) {
          const belowTop = mapping.where("below the top", (_, cell) => cell < top);
          risen.push(sets.and(guard, belowTop));
        }
      }
    }
    this.risen = sets.or(this.risen, sets.minus(sets.any(risen), guessedBefore));
    this.#write(slot, paths, arrivals);
  }

  #addResource(slot: number, amounts: [Cell, Bdd][], paths: Bdd, ceiling?: number): void {
    this.#calculate(slot, "add", amounts, paths, ceiling);
    if (!this.slice.slots.has(slot)) return;
    const ending = endingNumber(
      this.slice.survey.program,
      endingAtZero(slot, this.slice.survey.program),
    );
    const spent = this.state.where(paths, between(slot, 0, 0));
    // A resource proved never to run out is at 0 only on paths that are not real.
    if (this.slice.fatal.includes(slot)) this.#set(ENDING, ending, spent);
    else this.alive = this.sets.minus(this.alive, spent);
  }

  #sanity({ pass, fail, shock }: OpOf<"sanity">, paths: Bdd): void {
    const { sets } = this;
    const floored = (losses: number[]) => losses.map((loss) => Math.max(0, loss));
    const always = new Set(floored([...amountsOf(pass), diceRange(fail)[1]]));
    const losses = [...new Set([...always, ...floored(amountsOf(fail))])];
    const fallible = this.state.where(paths, between(SAN, 0, UNFAILING_SAN - 1));
    const taken = this.#decide(
      paths,
      losses.map((loss) => (always.has(loss) ? paths : fallible)),
    );
    this.#addResource(
      SAN,
      losses.map((loss, way) => [[-loss, -loss], taken[way] as Bdd]),
      sets.any(taken),
    );
    this.run(shock, sets.any(taken.filter((_, way) => (losses[way] as number) >= SHOCK_LOSS)));
  }

  #check(op: OpOf<"check">, paths: Bdd): void {
    const { sets } = this;
    const outcomes = outcomeChances({ ...op.rolls[0], bonus: 0 }).map(({ outcome }) => outcome);
    const lists = [op.then, op.else, ...(op.push && outcomes.includes("failure") ? [op.push] : [])];
    const ends = lists.flatMap((list) => {
      const possible = outcomes.filter((outcome) => isOk(outcome) === (list === op.then));
      const ranks = possible.map((outcome) => RANKED_OUTCOMES.indexOf(outcome));
      return [
        ...new Set(ranks.map((rank) => this.slice.canon(op.rolls[0].slot as number, rank))),
      ].map((rank) => ({
        list,
        rank,
      }));
    });
    const taken = this.state.fork(ends.length).map((way) => sets.and(way, paths));
    for (const [way, { rank }] of ends.entries())
      this.#set(op.rolls[0].slot as number, rank, taken[way] as Bdd);
    for (const list of lists) {
      const these = sets.any(taken.filter((_, way) => ends[way]?.list === list));
      if (list === op.then) this.#add(this.luck, op, these);
      this.run(list, these);
    }
  }
}

/** Holds every result of the operation on values from the two cells. */
function resultRange(operation: Operation, value: Cell, amount: Cell): number[] {
  const exact = value[0] === value[1] && amount[0] === amount[1];
  if (!exact && operation === "mod") {
    const most = Math.max(...amount.map(Math.abs)) - 1;
    return amount[0] <= 0 && amount[1] >= 0
      ? [-Infinity, Infinity]
      : [value[0] < 0 ? -most : 0, value[1] > 0 ? most : 0];
  }
  if (operation === "div" && amount[0] < amount[1]) return [-Infinity, Infinity];
  const corners = value.flatMap((left) => amount.map((right) => calculate[operation](left, right)));
  return [Math.min(...corners), Math.max(...corners)];
}
