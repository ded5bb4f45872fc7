import { entry } from "../../collections";
import { DAY } from "../../format";
import {
  ACTOR,
  ARRIVED,
  all,
  bodiesOf,
  ENDING,
  HEAD,
  HELD,
  isThing,
  LOCATION,
  type Move,
  type Op,
  PLAYERS_PLACE,
  type Program,
  type Reaction,
  type Room,
  type Test,
  type Thing,
  TRUE,
} from "../../program";
import { diceRange } from "../../rules";
import { endless } from "./budget";
import { slotsOf } from "./rolls";

export type Root = Move | Reaction;

export const guardsOf = (root: Root): Test[] =>
  "due" in root ? [root.due] : [root.scope, root.fresh, root.need];

export const whenOf = (thing: Thing, actor: number | undefined) =>
  actor === undefined ? thing.when : (thing.whenAs[actor] as Test);

/** The parts of a test that must each hold. */
export const partsOf = (test: Test): Test[] =>
  test.op === "count" && test.least === test.of.length ? test.of.flatMap(partsOf) : [test];

/** Both ends of what an op may add to a variable, if it adds or subtracts dice or a number. */
export function shiftOf(op: Op): number[] | undefined {
  if (op.op === "wait") return [1, DAY];
  if (op.op !== "calc" || "slot" in op.amount) return undefined;
  const amounts = diceRange(op.amount.dice);
  if (op.operation === "sub") return amounts.map((amount) => -amount);
  return op.operation === "add" ? amounts : undefined;
}

/** What can be told about a program without playing it: who writes what, and where things can be. */
export class Survey {
  readonly roots: Root[];
  readonly writers = new Map<number, Op[]>();
  /** The ops or roots whose lists hold an op. A move's timing has none. */
  readonly owners = new Map<Op, (Op | Root)[]>();
  readonly rooms: number[];
  readonly clock: number | undefined;
  /** The slots of every member's HP, SAN and MP. */
  readonly vitals: number[];
  /** What names the actor as a commit ends. */
  readonly closing: Reaction;
  /** By slot: the least value from which on an ending or a rule ends the game, whatever else holds. */
  readonly deadlines = new Map<number, number>();
  readonly #places = new Map<Thing, number[]>();
  readonly #thingBySlot = new Map<number, Thing>();

  /** Whatever is built on the survey gives up at `limit`, since on a huge map even that takes seconds. */
  constructor(
    readonly program: Program,
    public limit = endless(),
  ) {
    this.closing = { kind: "handover", due: TRUE, body: program.closing, at: HEAD };
    this.roots = [...program.moves, ...program.reactions, this.closing];
    this.vitals = program.members.flatMap(({ hp, san, mp }) => [hp, san, mp]);
    // A rule that ends the game has never fired in one that goes on.
    const isUnspent = (test: Test) =>
      test.op === "range" &&
      test.high === 0 &&
      ["fired", "transient"].includes(program.slots.at(test.slot).kind);
    const ends = program.reactions.flatMap(({ due, body }) => {
      if (!body.some((op) => op.op === "set" && op.slot === ENDING)) return [];
      return all(partsOf(due).filter((part) => !isUnspent(part)));
    });
    // The list grows as it is walked.
    for (const test of ends) {
      if (test.op === "count" && test.least === 1) ends.push(...test.of);
      if (test.op === "range" && test.high >= program.slots.at(test.slot).max)
        this.deadlines.set(
          test.slot,
          Math.min(test.low, this.deadlines.get(test.slot) ?? Infinity),
        );
    }
    this.rooms = [...program.rooms.values()].map(({ place }) => place);
    this.clock = program.slots.find("variable", program.scenario.clock);
    for (const thing of program.things.values()) this.#thingBySlot.set(thing.slot, thing);

    const listOwners = new Map<Op[], (Op | Root)[]>();
    const own = (list: Op[], owner: Op | Root) => entry(listOwners, list, () => []).push(owner);
    for (const root of this.roots) {
      limit.spend(2);
      if ("timing" in root) listOwners.set(root.timing, []);
      own(root.body, root);
    }
    // The map grows as it is walked, so each shared list is met once.
    for (const [list, owners] of listOwners) {
      limit.spend(4 * list.length);
      for (const op of list) {
        this.owners.set(op, owners);
        for (const slot of this.written(op)) entry(this.writers, slot, () => []).push(op);
        for (const body of bodiesOf(op)) own(body, op);
      }
    }
  }

  /** But for the ending that a last loss brings, and an actor who is put back. */
  written(op: Op): number[] {
    switch (op.op) {
      case "set":
      case "calc":
      case "sanity":
      case "wait":
        return [op.slot];
      case "resource":
        return op.spill ? [op.slot, op.spill.slot] : [op.slot];
      case "skill":
        return op.san ? [op.slot, op.san.slot] : [op.slot];
      case "move":
        return [op.thing.slot];
      case "travel":
        return op.to === PLAYERS_PLACE
          ? [ARRIVED]
          : [ARRIVED, LOCATION, (this.program.places[op.to] as Room).visited];
      case "check":
        return [...new Set(op.rolls.flatMap(slotsOf)), ...(op.rolls.length > 1 ? [ACTOR] : [])];
      case "if":
      case "choice":
      case "ask":
      case "call":
      case "tell":
      case "blow":
      case "each":
      case "random":
        return [];
    }
  }

  writersOf(slot: number): Op[] {
    return this.writers.get(slot) ?? [];
  }

  /** 1 if nothing ever lowers the slot, −1 if nothing ever raises it. */
  drift(slot: number): 1 | -1 | undefined {
    const steps = this.writersOf(slot).flatMap((op) => shiftOf(op) ?? [-1, 1]);
    if (steps.every((step) => step >= 0)) return 1;
    return steps.every((step) => step <= 0) ? -1 : undefined;
  }

  /** Whether the test for a trap winds it back. */
  isRewound(slot: number): boolean {
    return slot === this.clock || this.vitals.includes(slot);
  }

  /** The locations that cannot be walked to from the start without meeting some condition. */
  get lockedRooms(): number[] {
    const { rooms, places, slots } = this.program;
    const open = new Set([places[slots.at(LOCATION).initial] as Room]);
    for (const { moves } of open)
      for (const { command, need } of moves)
        if (command.do === "go" && need === TRUE) open.add(rooms.get(command.to) as Room);
    return this.rooms.filter((room) => !open.has(places[room] as Room));
  }

  thingAt(slot: number): Thing | undefined {
    return this.#thingBySlot.get(slot);
  }

  /** Every place where the thing in that slot might ever be, in order. */
  placesOf(slot: number): number[] {
    const thing = this.thingAt(slot);
    if (!thing) return this.rooms;
    return entry(this.#places, thing, () => {
      const targets = new Set(
        this.writersOf(slot).flatMap((op) => (op.op === "move" ? op.to : [])),
      );
      targets.add(this.program.slots.at(slot).initial);
      const anywhere = targets.delete(PLAYERS_PLACE) ? this.rooms : [];
      return [...new Set([...targets, ...anywhere])].sort((a, b) => a - b);
    });
  }

  /** The thing, and all that it might ever lie inside. */
  enclosing(thing: Thing): Set<Thing> {
    const found = new Set([thing]);
    for (const { slot } of found) {
      for (const place of this.placesOf(slot)) {
        const outer = this.program.places[place];
        if (isThing(outer)) found.add(outer);
      }
    }
    return found;
  }

  /** Calls back for each comparison that the test can come to rest on. */
  leaves(test: Test, visit: (leaf: Extract<Test, { slot: number }>) => void): void {
    this.limit.spend(1);
    if (test.op === "count") for (const part of test.of) this.leaves(part, visit);
    else if (test.op === "not") this.leaves(test.test, visit);
    else if (test.op === "reach") {
      for (const thing of this.enclosing(test.thing)) {
        visit({ op: "beside", slot: thing.slot });
        this.leaves(whenOf(thing, test.actor), visit);
        if (thing !== test.thing) this.leaves(thing.open, visit);
      }
    } else if (test.op !== "const") visit(test);
  }

  slotsRead(tests: Test[]): Set<number> {
    const slots = new Set<number>();
    for (const test of tests) {
      this.leaves(test, (leaf) => {
        slots.add(leaf.slot);
        if (leaf.op === "compare") slots.add(leaf.other);
        if (leaf.op === "beside") slots.add(LOCATION);
      });
    }
    return slots;
  }

  /** The locations outside which the test never holds. */
  homesOf(test: Test): number[] {
    if (test.op === "range" && test.slot === LOCATION) return [test.low];
    if (test.op === "count" && test.least === test.of.length) {
      return test.of
        .map((part) => this.homesOf(part))
        .reduce((a, b) => (b.length < a.length ? b : a));
    }
    if (test.op !== "beside" && test.op !== "reach") return this.rooms;
    const slots =
      test.op === "beside" ? [test.slot] : [...this.enclosing(test.thing)].map(({ slot }) => slot);
    const places = new Set(slots.flatMap((slot) => this.placesOf(slot)));
    if (places.has(HELD)) return this.rooms;
    return [...places].filter((place) => place > HELD && !isThing(this.program.places[place]));
  }
}
