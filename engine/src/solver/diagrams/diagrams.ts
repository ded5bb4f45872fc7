import { type Budget, OutOfBudget } from "../model/budget";

/** A binary decision diagram: the number of its top node. */
export type Bdd = number;

export const EMPTY = 0;
export const FULL = 1;
/** The level of the two terminals, below every variable. */
const BOTTOM = 2 ** 30;

/** At 20 bytes a node, with the cache, this stays under 500 MB. */
const MOST_NODES = 2 ** 24;
const MOST_CACHED = 2 ** 21;

const AND = 1;
const OR = 2;
const MINUS = 3;
const MEET = 4;
const SIMPLIFY = 5;

const hash = (a: number, b: number, c: number) => {
  const mixed = Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b) + Math.imul(c, 0xc2b2ae35);
  return mixed ^ (mixed >>> 15);
};

/** Shared, ordered decision diagrams. Nodes are never freed: a store lives for one attempt. */
export class Diagrams {
  /** Level, low, high and the next in the hash chain, for each node. */
  #nodes = new Int32Array(4 << 10);
  #chains = new Int32Array(1 << 10);
  /** Operation, two operands and result. Later entries overwrite earlier ones. */
  #cache = new Int32Array(4 << 10);
  #size = 2;
  #operations = SIMPLIFY;

  constructor(private budget: Budget) {
    this.#nodes[0] = this.#nodes[4] = BOTTOM;
  }

  /** Does some work on a budget of its own. What it cached stays valid if it runs out. */
  within<Value>(budget: Budget, work: () => Value): Value {
    const outer = this.budget;
    this.budget = budget;
    try {
      return work();
    } finally {
      this.budget = outer;
    }
  }

  /** For work that may find all its results cached. */
  tick(): void {
    this.budget.tick();
  }

  level(node: number): number {
    return this.#nodes[node << 2] as number;
  }

  low(node: number): number {
    return this.#nodes[(node << 2) + 1] as number;
  }

  high(node: number): number {
    return this.#nodes[(node << 2) + 2] as number;
  }

  /** The set with the variable at `level` off, which must not be below the set's top. */
  off(set: Bdd, level: number): Bdd {
    return this.level(set) === level ? this.low(set) : set;
  }

  on(set: Bdd, level: number): Bdd {
    return this.level(set) === level ? this.high(set) : set;
  }

  branch(level: number, low: Bdd, high: Bdd): Bdd {
    return low === high ? low : this.node(level, low, high);
  }

  /** The one node with these parts, with no reduction applied. */
  node(level: number, low: number, high: number): number {
    const nodes = this.#nodes;
    const chain = hash(level, low, high) & (this.#chains.length - 1);
    for (
      let node = this.#chains[chain] as number;
      node !== 0;
      node = nodes[(node << 2) + 3] as number
    ) {
      const at = node << 2;
      if (nodes[at + 1] === low && nodes[at + 2] === high && nodes[at] === level) return node;
    }
    if (this.#size === this.#chains.length) {
      this.#grow();
      return this.node(level, low, high);
    }
    const at = this.#size << 2;
    nodes[at] = level;
    nodes[at + 1] = low;
    nodes[at + 2] = high;
    nodes[at + 3] = this.#chains[chain] as number;
    this.#chains[chain] = this.#size;
    return this.#size++;
  }

  /** A number under which a new operation can cache its results. */
  newOperation(): number {
    return ++this.#operations;
  }

  /** −1 if it is not cached. */
  recall(operation: number, a: number, b: number): number {
    const cache = this.#cache;
    const at = (hash(operation, a, b) << 2) & (cache.length - 1);
    return cache[at + 1] === a && cache[at + 2] === b && cache[at] === operation
      ? (cache[at + 3] as number)
      : -1;
  }

  remember(operation: number, a: number, b: number, result: number): number {
    const cache = this.#cache;
    const at = (hash(operation, a, b) << 2) & (cache.length - 1);
    cache[at] = operation;
    cache[at + 1] = a;
    cache[at + 2] = b;
    cache[at + 3] = result;
    if ((at & 0x3fc) === 0) this.budget.tick();
    return result;
  }

  variable(level: number, on = true): Bdd {
    return on ? this.node(level, EMPTY, FULL) : this.node(level, FULL, EMPTY);
  }

  and(a: Bdd, b: Bdd): Bdd {
    if (a === b || b === FULL || a === EMPTY) return a;
    if (a === FULL || b === EMPTY) return b;
    if (a > b) return this.and(b, a);
    const known = this.recall(AND, a, b);
    if (known >= 0) return known;
    const top = Math.min(this.level(a), this.level(b));
    const low = this.and(this.off(a, top), this.off(b, top));
    return this.remember(
      AND,
      a,
      b,
      this.branch(top, low, this.and(this.on(a, top), this.on(b, top))),
    );
  }

  /** Whether the two have a state in common. It makes no node. */
  meet(a: Bdd, b: Bdd): boolean {
    if (a === EMPTY || b === EMPTY) return false;
    if (a === b || a === FULL || b === FULL) return true;
    const known = this.recall(MEET, a, b);
    if (known >= 0) return known === FULL;
    const top = Math.min(this.level(a), this.level(b));
    const met =
      this.meet(this.off(a, top), this.off(b, top)) || this.meet(this.on(a, top), this.on(b, top));
    return this.remember(MEET, a, b, Number(met)) === FULL;
  }

  or(a: Bdd, b: Bdd): Bdd {
    if (a === b || b === EMPTY || a === FULL) return a;
    if (a === EMPTY || b === FULL) return b;
    if (a > b) return this.or(b, a);
    const known = this.recall(OR, a, b);
    if (known >= 0) return known;
    const top = Math.min(this.level(a), this.level(b));
    const low = this.or(this.off(a, top), this.off(b, top));
    return this.remember(
      OR,
      a,
      b,
      this.branch(top, low, this.or(this.on(a, top), this.on(b, top))),
    );
  }

  minus(a: Bdd, b: Bdd): Bdd {
    if (a === b || a === EMPTY || b === FULL) return EMPTY;
    if (b === EMPTY) return a;
    const known = this.recall(MINUS, a, b);
    if (known >= 0) return known;
    const top = Math.min(this.level(a), this.level(b));
    const low = this.minus(this.off(a, top), this.off(b, top));
    return this.remember(
      MINUS,
      a,
      b,
      this.branch(top, low, this.minus(this.on(a, top), this.on(b, top))),
    );
  }

  not(set: Bdd): Bdd {
    return this.minus(FULL, set);
  }

  choose(test: Bdd, then: Bdd, otherwise: Bdd): Bdd {
    return this.or(this.and(test, then), this.minus(otherwise, test));
  }

  /** Deepest first, so that each step only adds to the top. */
  all(sets: Bdd[]): Bdd {
    return sets
      .toSorted((a, b) => this.level(b) - this.level(a))
      .reduce((a, b) => this.and(a, b), FULL);
  }

  any(sets: Bdd[]): Bdd {
    if (sets.length <= 1) return sets[0] ?? EMPTY;
    const half = sets.length >> 1;
    return this.or(this.any(sets.slice(0, half)), this.any(sets.slice(half)));
  }

  /** Makes a function that lets the chosen variables have either value. */
  forgetting(forgets: (level: number) => boolean): (set: Bdd) => Bdd {
    const operation = this.newOperation();
    const forget = (set: Bdd): Bdd => {
      if (set <= FULL) return set;
      const known = this.recall(operation, set, 0);
      if (known >= 0) return known;
      const level = this.level(set);
      const [low, high] = [forget(this.low(set)), forget(this.high(set))];
      return this.remember(
        operation,
        set,
        0,
        forgets(level) ? this.or(low, high) : this.branch(level, low, high),
      );
    };
    return forget;
  }

  /** A set that agrees with this one within `care`, which holds it, and tests only what it must. */
  simplify(set: Bdd, care: Bdd): Bdd {
    if (set <= FULL || care <= FULL) return set;
    if (set === care) return FULL;
    const known = this.recall(SIMPLIFY, set, care);
    if (known >= 0) return known;
    const top = Math.min(this.level(set), this.level(care));
    const [low, high] = [this.off(set, top), this.on(set, top)];
    const [careLow, careHigh] = [this.off(care, top), this.on(care, top)];
    const mayMerge = this.and(low, careHigh) === this.and(high, careLow);
    const result = mayMerge
      ? this.simplify(this.or(low, high), this.or(careLow, careHigh))
      : this.branch(top, this.simplify(low, careLow), this.simplify(high, careHigh));
    return this.remember(SIMPLIFY, set, care, result);
  }

  /** The variables that the set tests on the way to its answer for an assignment. */
  tested(set: Bdd, isOn: (level: number) => boolean): Set<number> {
    const levels = new Set<number>();
    for (let node = set; node > FULL; ) {
      levels.add(this.level(node));
      node = isOn(this.level(node)) ? this.high(node) : this.low(node);
    }
    return levels;
  }

  contains(set: Bdd, isOn: (level: number) => boolean): boolean {
    let node = set;
    while (node > FULL) node = isOn(this.level(node)) ? this.high(node) : this.low(node);
    return node === FULL;
  }

  /** The fewest variables to flip in an assignment to bring it into a set that is not empty. */
  nearest(set: Bdd, isOn: (level: number) => boolean): Set<number> {
    const costs = new Map([
      [EMPTY, Infinity],
      [FULL, 0],
    ]);
    const ways = (node: number): [kept: number, flipped: number] =>
      isOn(this.level(node))
        ? [this.high(node), this.low(node)]
        : [this.low(node), this.high(node)];
    const cost = (node: number): number => {
      let known = costs.get(node);
      if (known === undefined) {
        const [kept, flipped] = ways(node);
        known = Math.min(cost(kept), cost(flipped) + 1);
        costs.set(node, known);
      }
      return known;
    };
    const flips = new Set<number>();
    for (let node = set; node > FULL; ) {
      const [kept, flipped] = ways(node);
      if (cost(kept) > cost(node)) flips.add(this.level(node));
      node = flips.has(this.level(node)) ? flipped : kept;
    }
    return flips;
  }

  #grow(): void {
    const capacity = this.#chains.length * 2;
    if (capacity > MOST_NODES) throw new OutOfBudget();
    const nodes = new Int32Array(capacity << 2);
    const chains = new Int32Array(capacity);
    nodes.set(this.#nodes);
    for (let node = 2; node < this.#size; node++) {
      const chain = hash(this.level(node), this.low(node), this.high(node)) & (capacity - 1);
      nodes[(node << 2) + 3] = chains[chain] as number;
      chains[chain] = node;
    }
    this.#nodes = nodes;
    this.#chains = chains;
    if (capacity <= MOST_CACHED) this.#cache = new Int32Array(capacity << 2);
  }
}
