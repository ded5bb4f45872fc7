import { type Bdd, EMPTY } from "./diagrams";
import type { Relation, Relations, TransitionRelation } from "./relations";

/**
 * For a small map, whose locations come first in the order. Whatever an action adds is at once
 * carried wherever the player can walk, so that most locations share one diagram.
 */
export class Chaining implements TransitionRelation {
  readonly #walks: Relation[] = [];
  readonly #deeds: Relation[] = [];

  constructor(
    private readonly relations: Relations,
    steps: Relation[],
    lastRoomLevel: number,
  ) {
    for (const step of new Set(steps))
      (relations.flipsUpTo(step, lastRoomLevel) ? this.#walks : this.#deeds).push(step);
  }

  after(set: Bdd): Bdd {
    const { relations } = this;
    const steps = [...this.#walks, ...this.#deeds];
    const any = steps.reduce((union, step) => relations.combine("union", union, step), EMPTY);
    return relations.step(set, any, false);
  }

  closure(seeds: Bdd, bounds: Bdd, backward: boolean): Bdd {
    const { relations } = this;
    const { sets } = relations;
    let set = sets.and(seeds, bounds);
    const growsBy = (step: Relation) => {
      const before = set;
      set = sets.or(set, sets.and(bounds, relations.step(set, step, backward)));
      return set !== before;
    };
    // Out and back by turns, since a way is mostly listed in the order of one of the two.
    const walks = [...this.#walks];
    const walk = () => {
      while (walks.reverse().filter(growsBy).length > 0);
    };

    walk();
    const deeds = backward ? this.#deeds.toReversed() : this.#deeds;
    for (let before = EMPTY; set !== before && set !== bounds; ) {
      before = set;
      for (const deed of deeds) if (growsBy(deed)) walk();
    }
    return set;
  }
}
