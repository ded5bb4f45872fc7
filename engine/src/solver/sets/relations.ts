import { entry } from "../model/survey";
import { type Bdd, type Diagrams, EMPTY, FULL } from "./diagrams";

/**
 * A set of steps between states. A bit of the state has an even level; the odd level after it says
 * whether the step flips that bit, and where that level is skipped, it does not. So a relation
 * is only as large as what it touches, and `FULL` is the step that changes nothing.
 */
export type Relation = number;

/** Relations, one for each level at which some begin, from the top down. */
export type Layers = { level: number; relation: Relation }[];

type Combination = "union" | "common" | "without";

export class Relations {
  readonly #operations: Record<Combination | "after" | "before" | "from", number>;

  constructor(private readonly sets: Diagrams) {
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

  /**
   * Sorts steps by the highest bit that they really involve. A step that reaches far up only in
   * rare states, such as one that may set off an alarm, is split, so that its usual part stays low.
   */
  layer(relations: Relation[]): Layers {
    const { sets } = this;
    const byLevel = new Map<number, Relation>();
    for (let relation of new Set(relations)) {
      while (relation > FULL) {
        const level = sets.level(relation) & ~1;
        const kept = (half: Relation) => this.#kept(half, level + 1);
        const lower = this.#combine(
          "common",
          kept(sets.off(relation, level)),
          kept(sets.on(relation, level)),
        );
        const own = this.#combine("without", relation, lower);
        byLevel.set(level, this.#combine("union", byLevel.get(level) ?? EMPTY, own));
        relation = lower;
      }
    }
    return [...byLevel]
      .map(([level, relation]) => ({ level, relation }))
      .sort((a, b) => a.level - b.level);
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

  /** The states one step after those of the set by any of the layers, in one pass over it. */
  stepByAny(whole: Bdd, layers: Layers): Bdd {
    const { sets } = this;
    const stepped = layers.map(() => new Map<Bdd, Bdd>());
    const descend = (set: Bdd, depth: number): Bdd => {
      const layer = layers[depth];
      if (set === EMPTY || !layer) return EMPTY;
      return entry(stepped[depth] as Map<Bdd, Bdd>, set, () => {
        const top = sets.level(set);
        return top < layer.level
          ? sets.branch(top, descend(sets.low(set), depth), descend(sets.high(set), depth))
          : sets.or(this.step(set, layer.relation, false), descend(set, depth + 1));
      });
    };
    return descend(whole, 0);
  }

  /**
   * All that any number of steps can reach from the seeds without leaving `bounds`, by saturation:
   * the lower part of a diagram is closed under the lower layers before a higher layer is applied.
   */
  closure(seeds: Bdd, layers: Layers, bounds: Bdd, backward: boolean): Bdd {
    const { sets } = this;
    const closed = layers.map(() => new Map<number, Bdd>());
    const close = (set: Bdd, within: Bdd, depth: number): Bdd => {
      const layer = layers[depth];
      if (set === EMPTY || set === within || !layer) return set;
      const memo = closed[depth] as Map<number, Bdd>;
      const key = within === FULL ? set : set + within * 2 ** 25;
      let result = memo.get(key);
      if (result !== undefined) return result;

      const top = Math.min(sets.level(set), sets.level(within));
      if (top < layer.level) {
        const low = close(sets.off(set, top), sets.off(within, top), depth);
        result = sets.branch(top, low, close(sets.on(set, top), sets.on(within, top), depth));
      } else {
        let grown = set;
        do {
          result = close(grown, within, depth + 1);
          grown = sets.or(result, sets.and(within, this.step(result, layer.relation, backward)));
        } while (grown !== result);
      }
      memo.set(key, result).set(key - set + result, result);
      return result;
    };
    return close(sets.and(seeds, bounds), bounds, 0);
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

  #combine(how: Combination, a: Relation, b: Relation): Relation {
    if (a === b) return how === "without" ? EMPTY : a;
    if (a === EMPTY) return how === "union" ? b : EMPTY;
    if (b === EMPTY) return how === "common" ? EMPTY : a;
    const { sets } = this;
    const known = sets.recall(this.#operations[how], a, b);
    if (known >= 0) return known;
    const top = Math.min(sets.level(a), sets.level(b));
    const low = this.#combine(how, sets.off(a, top), sets.off(b, top));
    const result =
      top % 2 === 0
        ? sets.branch(top, low, this.#combine(how, sets.on(a, top), sets.on(b, top)))
        : this.#flip(top, low, this.#combine(how, this.#flipped(a, top), this.#flipped(b, top)));
    return sets.remember(this.#operations[how], a, b, result);
  }
}
