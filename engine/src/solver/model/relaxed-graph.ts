import type { Address, Outcome } from "@casewright/schemas";
import { entry } from "../../collections";
import { DAY } from "../../format";
import { endingAtZero, type OpOf } from "../../play";
import {
  ACTOR,
  ARRIVED,
  all,
  any,
  between,
  ENDING,
  endingNumber,
  equals,
  HELD,
  isThing,
  LOCATION,
  type Move,
  type Op,
  PLAYERS_PLACE,
  type Reserve,
  type Room,
  rankOf,
  type Test,
  type Thing,
  TRUE,
} from "../../program";
import { diceRange, isOk } from "../../rules";
import type { Budget } from "./budget";
import type { Content } from "./goals";
import {
  afterOpponent,
  listsOn,
  mayShock,
  mostLost,
  outcomesOf,
  resultsOf,
  slotsOf,
} from "./rolls";
import type { Slice } from "./slice";
import { shiftOf } from "./survey";

/** A slot being inside a range, or outside it. */
export interface Literal {
  node: number;
  slot: number;
  low: number;
  high: number;
  inside: boolean;
}

/** Something that runs when the player is `where` and `condition` holds. */
export interface Gate {
  at: Address;
  where: number;
  condition: number;
}

/** A write that gives a slot some value from `low` to `high`, or moves it by about `step`. */
interface Write {
  node: number;
  low: number;
  high: number;
  step?: number;
}

export const ALWAYS = 0;
const NEVER = 1;

/**
 * The program as a game in which nothing gained is ever lost. Each node is reached once enough of
 * its inputs are. What is out of reach here is out of reach in play.
 */
export class RelaxedGraph {
  readonly needed: number[] = [0, 1];
  readonly inputs: number[][] = [[], []];
  readonly outputs: number[][] = [[], []];
  readonly literals: Literal[] = [];
  readonly literalAt = new Map<number, Literal>();
  /** Times of day. They always come, but may have to be waited for. */
  readonly hours: { node: number; from: number; length: number }[] = [];
  readonly moveAt = new Map<number, Move>();
  readonly gateAt = new Map<number, Gate>();
  /** The node of each check's success, and of a member's in each blow. */
  readonly successes = new Map<Op, number>();
  /** The node at which each loss of HP or SAN takes the last of it. */
  readonly lastStraws = new Map<Op, number>();
  /** The node at which each op runs. */
  readonly runs = new Map<Op, number>();
  /** The smallest step by which each number moves. */
  readonly steps = new Map<number, number>();
  readonly #writes = new Map<number, Write[]>();
  readonly #named = new Map<string | object, number>();
  readonly #called = new Map<Op[], number>();
  /** The writes of one location each, by that location: a large map has too many to go through. */
  readonly #arrivals = new Map<number, Write[]>();
  readonly #seen = new Map<number, boolean>();
  #linked = 0;

  constructor(readonly slice: Slice) {
    for (const move of slice.survey.program.moves) {
      if (!slice.matters(move)) continue;
      slice.survey.limit.spend(30);
      const condition = this.#test(all([move.fresh, move.need]));
      const node = this.#gate(move.at, this.#test(move.scope), condition);
      this.moveAt.set(node, move);
      for (const list of [move.timing, move.body]) this.#list(list, node);
    }
    for (const { at, due, body } of slice.reactions) {
      slice.survey.limit.spend(30);
      this.#list(body, this.#gate(at, ALWAYS, this.#test(due)));
    }
    // The map grows as it is walked.
    for (const [body, node] of this.#called) this.#ops(body, node);
    this.#link(slice.survey.limit);
  }

  contentNode({ ops, page }: Content): number {
    const runs = ops.flatMap((op) => this.runs.get(op) ?? []);
    const node = this.#node(1, page ? [...runs, this.#test(page.present)] : runs);
    this.#link();
    return node;
  }

  nodeFor(test: Test): number {
    const node = entry(this.#named, test, () => this.#node(1, [this.#test(test)]));
    this.#link();
    return node;
  }

  /** A node that a spread can stop at, reached with the given one. */
  goalAt(node: number): number {
    return entry(this.#named, `goal ${node}`, () => this.#node(1, [node]));
  }

  #node(needed: number, inputs: number[] = []): number {
    const node = this.needed.push(needed) - 1;
    this.inputs.push([]);
    this.outputs.push([]);
    for (const input of inputs) this.#feed(input, node);
    return node;
  }

  #feed(input: number, node: number): void {
    this.inputs[node]?.push(input);
    this.outputs[input]?.push(node);
  }

  #gate(at: Address, where: number, condition: number): number {
    const node = this.#node(2, [where, condition]);
    this.gateAt.set(node, { at, where, condition });
    return node;
  }

  #test(test: Test, wanted = true): number {
    switch (test.op) {
      case "const":
        return test.value === wanted ? ALWAYS : NEVER;
      case "range":
        return entry(this.#named, `${test.slot} ${test.low} ${test.high} ${wanted}`, () => {
          const { parts, survey } = this.slice;
          const foregone = this.slice.foregone(test);
          if (foregone !== undefined) return foregone === wanted ? ALWAYS : NEVER;
          // Any member who stands may give the next command.
          if (test.slot === ACTOR) {
            const named = survey.program.members.slice(Math.max(0, test.low), test.high + 1);
            return wanted ? this.#test(any(named.map(({ stands }) => stands))) : ALWAYS;
          }
          const isSeen = () => survey.writersOf(test.slot).every((op) => parts.has(op));
          if (!entry(this.#seen, test.slot, isSeen)) return ALWAYS;
          const literal = {
            node: this.#node(1),
            slot: test.slot,
            low: test.low,
            high: test.high,
            inside: wanted,
          };
          this.literals.push(literal);
          this.literalAt.set(literal.node, literal);
          return literal.node;
        });
      case "compare":
        return ALWAYS;
      case "hours":
        return wanted
          ? this.#hour(test.from, test.length)
          : this.#hour(test.from + test.length, DAY - test.length);
      case "passed":
        return wanted ? this.#hour(test.minute, 0) : ALWAYS;
      case "count": {
        const inputs = test.of.map((part) => this.#test(part, wanted));
        return this.#node(wanted ? test.least : inputs.length - test.least + 1, inputs);
      }
      case "not":
        return this.#test(test.test, !wanted);
      case "beside":
        return wanted ? this.#beside(test.slot) : ALWAYS;
      case "reach":
        if (test.actor !== undefined) return ALWAYS;
        return wanted ? this.#reach(test.thing) : this.#away(test.thing);
    }
  }

  #hour(from: number, length: number): number {
    return entry(this.#named, `hour ${from} ${length}`, () => {
      const node = this.#node(1, [ALWAYS]);
      this.hours.push({ node, from, length });
      return node;
    });
  }

  #beside(slot: number): number {
    const { survey } = this.slice;
    return entry(this.#named, `beside ${slot}`, () => {
      const rooms = survey
        .placesOf(slot)
        .filter((place) => place > HELD && !isThing(survey.program.places[place]));
      return this.#node(
        1,
        rooms.map((room) => this.#test(all([equals(slot, room), equals(LOCATION, room)]))),
      );
    });
  }

  #reach(thing: Thing): number {
    const known = this.#named.get(thing);
    if (known !== undefined) return known;
    const { survey } = this.slice;
    const placed = this.#node(1, [this.#test(equals(thing.slot, HELD)), this.#beside(thing.slot)]);
    const node = this.#node(2, [placed, this.#test(thing.when)]);
    this.#named.set(thing, node);
    for (const place of survey.placesOf(thing.slot)) {
      const outer = survey.program.places[place];
      if (!isThing(outer)) continue;
      const inside = this.#test(all([equals(thing.slot, place), outer.open]));
      this.#feed(this.#node(2, [inside, this.#reach(outer)]), placed);
    }
    return node;
  }

  /** What is carried stays in reach; anything else might not. */
  #away(thing: Thing): number {
    return this.#test(all([equals(thing.slot, HELD), thing.when]), false);
  }

  #write(slot: number, node: number, low: number, high = low, step?: number): void {
    entry(this.#writes, slot, () => []).push({ node, low, high, step });
    if (slot === LOCATION) entry(this.#arrivals, low, () => []).push({ node, low, high });
    if (step) this.steps.set(slot, Math.min(Math.abs(step), this.steps.get(slot) ?? Infinity));
  }

  #shift(
    op: Op,
    { slot, fatal = TRUE }: Pick<Reserve, "slot"> & Partial<Reserve>,
    node: number,
    amounts: number[],
  ): void {
    for (const step of [Math.min(0, ...amounts), Math.max(0, ...amounts)]) {
      if (step !== 0) this.#write(slot, node, -Infinity, Infinity, step);
    }
    if (!this.slice.fatal.includes(slot) || Math.min(...amounts) >= 0) return;
    const spent = this.#node(2, [node, this.#test(all([between(slot, -Infinity, 0), fatal]))]);
    this.lastStraws.set(op, spent);
    this.#write(
      ENDING,
      spent,
      endingNumber(this.slice.survey.program, endingAtZero(slot, this.slice.survey.program)),
    );
  }

  /** A list that runs from several places is laid out once, so that each op has one node. */
  #list(ops: Op[], node: number): void {
    const owners = ops[0] && this.slice.survey.owners.get(ops[0]);
    if (owners && owners.length > 1) this.#call(ops, node);
    else this.#ops(ops, node);
  }

  #call(ops: Op[], node: number): void {
    this.#feed(
      node,
      entry(this.#called, ops, () => this.#node(1)),
    );
  }

  #ops(ops: Op[], node: number): void {
    for (const op of ops) if (this.slice.parts.has(op)) this.#op(op, node);
  }

  #op(op: Op, node: number): void {
    const branch = (ops: Op[], test: Test, wanted = true) => {
      if (ops.length > 0) this.#list(ops, this.#gate(op.at, node, this.#test(test, wanted)));
    };
    this.runs.set(op, node);
    switch (op.op) {
      case "set":
        this.#write(op.slot, node, op.value);
        break;
      case "calc":
      case "resource":
      case "skill":
        this.#arithmetic(op, node);
        break;
      case "wait":
        this.#shift(op, op, node, [DAY]);
        break;
      case "sanity":
        this.#shift(op, op, node, [-mostLost(op)]);
        if (mayShock(op)) this.#list(op.shock, node);
        break;
      case "move": {
        const { rooms } = this.slice.survey;
        if (op.to !== PLAYERS_PLACE) this.#write(op.thing.slot, node, op.to);
        else this.#write(op.thing.slot, node, rooms[0] as number, rooms.at(-1));
        break;
      }
      case "travel":
        this.#write(ARRIVED, node, 1);
        if (op.to === PLAYERS_PLACE) break;
        this.#write(LOCATION, node, op.to);
        this.#write((this.slice.survey.program.places[op.to] as Room).visited, node, 1);
        break;
      case "if":
        branch(op.then, op.test);
        branch(op.else, op.test, false);
        break;
      case "check":
        this.#check(op, node);
        break;
      case "blow": {
        const success = this.#node(1, [node]);
        this.successes.set(op, success);
        for (const { list, lucky } of resultsOf(op)) this.#list(list, lucky ? success : node);
        break;
      }
      case "each":
        this.#list(op.body, node);
        break;
      case "random":
        for (const { then, need } of op.rows) branch(then, need);
        break;
      case "choice":
        for (const { then, need } of op.options) branch(then, need);
        break;
      case "ask":
        branch(op.then, op.clue);
        this.#list(op.else, node);
        break;
      case "call":
        this.#call(op.body, node);
        break;
      case "tell":
        break;
      default:
        op satisfies never;
    }
  }

  #check(op: OpOf<"check">, node: number): void {
    const success = this.#node(1);
    this.successes.set(op, success);
    const outcomes = new Set<Outcome>();
    for (const roll of op.rolls) {
      for (const outcome of new Set(
        outcomesOf(roll).flatMap((own) => afterOpponent(op, roll, own)),
      )) {
        outcomes.add(outcome);
        for (const slot of slotsOf(roll))
          this.#write(slot, isOk(outcome) ? success : node, rankOf(outcome));
      }
    }
    if ([...outcomes].some(isOk)) this.#feed(node, success);
    const lucky = [...outcomes].filter(isOk).flatMap((outcome) => listsOn(op, outcome));
    for (const list of new Set([op.then, ...lucky])) this.#list(list, success);
    for (const list of [op.else, op.push ?? [], ...listsOn(op, "fumble")]) this.#list(list, node);
  }

  #arithmetic(op: Extract<Op, { amount: unknown }>, node: number): void {
    const { slots } = this.slice.survey.program;
    const range = "dice" in op.amount ? diceRange(op.amount.dice) : undefined;
    if (range && op.op === "calc" && op.operation === "set") {
      this.#write(op.slot, node, slots.clamp(op.slot, range[0]), slots.clamp(op.slot, range[1]));
      return;
    }
    const amounts = (op.op === "calc" ? shiftOf(op) : range) ?? [-1, 1];
    this.#shift(op, op, node, amounts);
    if (op.op === "resource" && op.spill)
      this.#shift(op, op.spill, node, [Math.min(0, ...amounts)]);
    if (op.op === "skill" && op.san) this.#shift(op, op.san, node, [-1]);
  }

  /** Feeds each new literal from the writes that can make it true. */
  #link(limit?: Budget): void {
    const { slots } = this.slice.survey.program;
    for (; this.#linked < this.literals.length; this.#linked++) {
      const { node, slot, low, high, inside } = this.literals[this.#linked] as Literal;
      const { min, max } = slots.at(slot);
      const [below, above] = [low > min, high < max];
      const isArrival = slot === LOCATION && inside && low === high;
      const writes = (isArrival ? this.#arrivals.get(low) : this.#writes.get(slot)) ?? [];
      limit?.spend(1 + writes.length);
      for (const write of writes) {
        const lands = inside
          ? write.high >= low && write.low <= high && low <= max && high >= min
          : (below && write.low < low) || (above && write.high > high);
        // A step up can only enter a range from below, and leave it at the top.
        const leads = write.step === undefined || (write.step > 0 === inside ? below : above);
        if (!lands || !leads) continue;
        // A thing is dropped only where the player can be.
        const isDrop = write.low !== write.high && inside && this.slice.survey.thingAt(slot);
        this.#feed(
          isDrop ? this.#node(2, [write.node, this.#test(equals(LOCATION, low))]) : write.node,
          node,
        );
      }
    }
  }
}
