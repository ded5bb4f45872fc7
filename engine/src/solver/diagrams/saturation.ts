import { entry } from "../../collections";
import { type Bdd, EMPTY, FULL } from "./diagrams";
import type { Relation, Relations, TransitionRelation } from "./relations";

/**
 * For a wide map, whose locations are spread through the order: the lower part of a diagram is
 * closed under the steps that lie within it before a higher step is taken.
 */
export class Saturation implements TransitionRelation {
  /** One for each level at which some steps begin, from the top down. */
  readonly #layers: { level: number; relation: Relation }[];

  /**
   * Sorts steps by the highest bit that they really involve. A step that reaches far up only in
   * rare states, such as one that may set off an alarm, is split, so that its usual part stays low.
   */
  constructor(
    private readonly relations: Relations,
    steps: Relation[],
  ) {
    const byLevel = new Map<number, Relation>();
    for (let relation of new Set(steps)) {
      while (relation > FULL) {
        const level = relations.sets.level(relation) & ~1;
        const lower = relations.below(relation, level);
        const own = relations.combine("without", relation, lower);
        byLevel.set(level, relations.combine("union", byLevel.get(level) ?? EMPTY, own));
        relation = lower;
      }
    }
    this.#layers = [...byLevel]
      .map(([level, relation]) => ({ level, relation }))
      .sort((a, b) => a.level - b.level);
  }

  after(whole: Bdd): Bdd {
    const { relations } = this;
    const { sets } = relations;
    const stepped = this.#layers.map(() => new Map<Bdd, Bdd>());
    const descend = (set: Bdd, depth: number): Bdd => {
      const layer = this.#layers[depth];
      if (set === EMPTY || !layer) return EMPTY;
      return entry(stepped[depth] as Map<Bdd, Bdd>, set, () => {
        const top = sets.level(set);
        return top < layer.level
          ? sets.branch(top, descend(sets.low(set), depth), descend(sets.high(set), depth))
          : sets.or(relations.step(set, layer.relation, false), descend(set, depth + 1));
      });
    };
    return descend(whole, 0);
  }

  closure(seeds: Bdd, bounds: Bdd, backward: boolean): Bdd {
    const { relations } = this;
    const { sets } = relations;
    const closed = this.#layers.map(() => new Map<number, Bdd>());
    const close = (set: Bdd, within: Bdd, depth: number): Bdd => {
      const layer = this.#layers[depth];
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
          grown = sets.or(
            result,
            sets.and(within, relations.step(result, layer.relation, backward)),
          );
        } while (grown !== result);
      }
      memo.set(key, result).set(key - set + result, result);
      return result;
    };
    return close(sets.and(seeds, bounds), bounds, 0);
  }
}
