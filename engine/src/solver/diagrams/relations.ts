import { type Bdd, type Diagrams, EMPTY, FULL } from "./diagrams";

/**
 * A set of steps between states. A bit of the state has an even level; the odd level after it says
 * whether the step flips that bit, and where that level is skipped, it does not. So a relation
 * is only as large as what it touches, and `FULL` is the step that changes nothing.
 */
export type Relation = number;

/** Many relations, made ready to be taken in any number and order. */
export interface TransitionRelation {
  /** The states one step after those of the set. */
  after(set: Bdd): Bdd;
  /** All that any number of steps can reach from the seeds without leaving `bounds`. */
  closure(seeds: Bdd, bounds: Bdd, backward: boolean): Bdd;
}

type Combination = "union" | "common" | "without";

export class Relations {
  readonly #operations: Record<Combination | "after" | "before" | "from", number>;

  constructor(readonly sets: Diagrams) {
    const next = () => sets.newOperation();
    this.#operations = {
      union: next(),
      common: next(),
      without: next(),
      from: next(),
      after: next(),
      before: next(),
    };
  }

  /** From an ordinary diagram over state bits and the given flip levels. */
  from(steps: Bdd, flips: number[]): Relation {
    const { sets } = this;
    const convert = (node: Bdd, rest: Bdd): Relation => {
      if (node === EMPTY || rest === FULL) return node;
      const known = sets.recall(this.#operations.from, node, rest);
      if (known >= 0) return known;
      const [level, flip, later] = [sets.level(node), sets.level(rest), sets.high(rest)];
      const result =
        level < flip
          ? sets.branch(level, convert(sets.low(node), rest), convert(sets.high(node), rest))
          : this.#flip(
              flip,
              convert(sets.off(node, flip), later),
              convert(sets.on(node, flip), later),
            );
      return sets.remember(this.#operations.from, node, rest, result);
    };
    return convert(steps, sets.all(flips.map((flip) => sets.variable(flip))));
  }

  /** The steps that neither read nor flip the relation's top bit, which is at `level`. */
  below(relation: Relation, level: number): Relation {
    const kept = (half: Relation) => this.#kept(half, level + 1);
    const { sets } = this;
    return this.combine("common", kept(sets.off(relation, level)), kept(sets.on(relation, level)));
  }

  /** Whether some step flips a bit at that level or above. */
  flipsUpTo(relation: Relation, last: number): boolean {
    const { sets } = this;
    const level = sets.level(relation);
    if (level > last + 1) return false;
    return (
      level % 2 === 1 ||
      this.flipsUpTo(sets.low(relation), last) ||
      this.flipsUpTo(sets.high(relation), last)
    );
  }

  /** The states one step after those of the set, or one step before. */
  step(set: Bdd, relation: Relation, backward: boolean): Bdd {
    if (set === EMPTY || relation === EMPTY) return EMPTY;
    if (relation === FULL) return set;
    const { sets } = this;
    const operation = backward ? this.#operations.before : this.#operations.after;
    const known = sets.recall(operation, set, relation);
    if (known >= 0) return known;

    const level = Math.min(sets.level(set), sets.level(relation) & ~1);
    const off = sets.off(set, level);
    const on = sets.on(set, level);
    const fromOff = sets.off(relation, level);
    const fromOn = sets.on(relation, level);
    const low = sets.or(
      this.step(off, this.#kept(fromOff, level + 1), backward),
      this.step(on, this.#flipped(backward ? fromOff : fromOn, level + 1), backward),
    );
    const high = sets.or(
      this.step(on, this.#kept(fromOn, level + 1), backward),
      this.step(off, this.#flipped(backward ? fromOn : fromOff, level + 1), backward),
    );
    return sets.remember(operation, set, relation, sets.branch(level, low, high));
  }

  #flip(level: number, kept: Relation, flipped: Relation): Relation {
    return flipped === EMPTY ? kept : this.sets.node(level, kept, flipped);
  }

  #kept(relation: Relation, level: number): Relation {
    return this.sets.off(relation, level);
  }

  #flipped(relation: Relation, level: number): Relation {
    return this.sets.level(relation) === level ? this.sets.high(relation) : EMPTY;
  }

  combine(how: Combination, a: Relation, b: Relation): Relation {
    if (a === b) return how === "without" ? EMPTY : a;
    if (a === EMPTY) return how === "union" ? b : EMPTY;
    if (b === EMPTY) return how === "common" ? EMPTY : a;
    const { sets } = this;
    const known = sets.recall(this.#operations[how], a, b);
    if (known >= 0) return known;
    const top = Math.min(sets.level(a), sets.level(b));
    const low = this.combine(how, sets.off(a, top), sets.off(b, top));
    const result =
      top % 2 === 0
        ? sets.branch(top, low, this.combine(how, sets.on(a, top), sets.on(b, top)))
        : this.#flip(top, low, this.combine(how, this.#flipped(a, top), this.#flipped(b, top)));
    return sets.remember(this.#operations[how], a, b, result);
  }
}
