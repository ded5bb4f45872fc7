import type { State } from "../../play";
import { ACTOR, type Op } from "../../program";
import { Chaining } from "../diagrams/chaining";
import { type Bdd, Diagrams, EMPTY, FULL } from "../diagrams/diagrams";
import { type Relation, Relations, type TransitionRelation } from "../diagrams/relations";
import { Saturation } from "../diagrams/saturation";
import type { Budget } from "../model/budget";
import type { Slice } from "../model/slice";
import { CHOICE_LEVELS, Encoding } from "./encoding";
import type { Layout } from "./order";
import { type Transition, transitionsOf } from "./transitions";

/** A scenario's positions and commits as decision diagrams. */
export class Space {
  readonly sets: Diagrams;
  readonly relations: Relations;
  readonly encoding: Encoding;
  readonly transitions: Transition[];
  /** The positions in which a game can begin. */
  readonly starts: { position: Bdd; luck: Op[] }[] = [];
  readonly #withoutChoices: (set: Bdd) => Bdd;
  #certain: TransitionRelation | undefined;

  /** `starts` calls back with each living position after the start, and the checks that succeeded. */
  constructor(
    slice: Slice,
    layout: Layout,
    starts: (visit: (state: State, luck: Op[]) => void) => void,
    budget: Budget,
    { coarse = false, mayPause = false } = {},
  ) {
    const sets = new Diagrams(budget);
    this.sets = sets;
    this.relations = new Relations(sets);
    this.encoding = new Encoding(sets, slice, layout, coarse);
    this.transitions = transitionsOf(this.encoding, starts, mayPause);
    this.#withoutChoices = sets.forgetting((level) => level < CHOICE_LEVELS);
    starts(({ values }, luck) => this.starts.push({ position: this.encoding.only(values), luck }));
  }

  relationOf(steps: Relation[]): TransitionRelation {
    const { layout, roomLevels } = this.encoding;
    return layout === "spread"
      ? new Saturation(this.relations, steps)
      : new Chaining(this.relations, steps, Math.max(...roomLevels.values()));
  }

  /** The set, whoever is the actor. */
  byAnyone(set: Bdd): Bdd {
    const levels = this.encoding.fields.get(ACTOR)?.levels;
    return levels ? this.sets.forgetting((level) => levels.includes(level))(set) : set;
  }

  endedBy({ endings }: Pick<Transition, "endings">, wanted: (ending: number) => boolean): Bdd {
    return this.sets.any([...endings].flatMap(([ending, paths]) => (wanted(ending) ? paths : [])));
  }

  /** Those of the positions from which some commit takes one of the paths picked out. */
  sources(
    positions: Bdd,
    paths: (transition: Transition) => Bdd,
    forget = this.#withoutChoices,
  ): Bdd {
    const { sets } = this;
    const each = this.transitions.map((transition) =>
      forget(sets.and(paths(transition), transition.domain)),
    );
    // As a relation, a set is the step that stays within it.
    if (each.includes(FULL)) return positions;
    return this.relationOf(each).after(positions);
  }

  /** Those of the positions that surely lead to one of the endings. They must include all that can follow them. */
  surelyLeading(positions: Bdd, endings: (ending: number) => boolean): Bdd {
    const bounds = this.sets.and(positions, this.encoding.valid());
    return this.#surelyBefore(
      this.sources(bounds, (one) => this.#surelyEnded(one, endings)),
      endings,
      bounds,
    );
  }

  /**
   * Whether all of them do, which is worked out within `scope`, a set that holds them. What never
   * falls cannot rise for ever, so it is enough that each can end or rise.
   */
  allLead(positions: Bdd, scope: Bdd, endings: (ending: number) => boolean): boolean {
    const { sets } = this;
    const bounds = sets.and(scope, this.encoding.valid());
    const onward = (one: Transition) => {
      const harmless = this.endedBy(one, (ending) => !endings(ending)) === EMPTY;
      const risen = harmless ? one.risen : sets.minus(sets.and(one.risen, one.alive), one.guessed);
      return sets.or(this.#surelyEnded(one, endings), risen);
    };
    const wanted = sets.and(positions, bounds);
    const sure = this.#surelyBefore(this.sources(bounds, onward), endings, bounds, wanted);
    return sets.minus(wanted, sure) === EMPTY;
  }

  #surelyEnded(transition: Transition, endings: (ending: number) => boolean): Bdd {
    return this.sets.minus(this.endedBy(transition, endings), transition.guessed);
  }

  #surelyBefore(
    seeds: Bdd,
    endings: (ending: number) => boolean,
    bounds: Bdd,
    enough = bounds,
  ): Bdd {
    if (seeds === bounds) return seeds;
    const { sets, relations } = this;
    const relation = ({ domain, flips }: Transition, steps: Bdd): Relation =>
      relations.from(this.#withoutChoices(sets.and(steps, domain)), flips);
    this.#certain ??= this.relationOf(
      this.transitions.map((one) => relation(one, sets.minus(one.steps, one.guessed))),
    );
    const guessing = this.transitions.filter(
      ({ guessed, doubtful }) => guessed !== EMPTY && doubtful !== FULL,
    );

    let found = EMPTY;
    for (let grown = seeds; grown !== found; ) {
      found = grown = this.#certain.closure(grown, bounds, true);
      if (sets.minus(enough, found) === EMPTY) break;
      // Where a cell is guessed at, a commit counts only if every guess comes out well.
      for (const one of guessing) {
        const from = (paths: Bdd) =>
          this.#withoutChoices(sets.all([paths, one.guessed, one.domain]));
        const astray = relations.step(
          sets.minus(bounds, found),
          relation(one, sets.and(one.steps, one.guessed)),
          true,
        );
        const lost = from(this.endedBy(one, (ending) => !endings(ending)));
        const made = sets.and(bounds, from(sets.or(one.alive, this.endedBy(one, endings))));
        grown = sets.or(
          grown,
          sets.minus(made, sets.any([astray, lost, this.#withoutChoices(one.doubtful)])),
        );
      }
    }
    return found;
  }
}
