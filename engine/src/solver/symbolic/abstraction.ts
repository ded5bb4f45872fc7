import { entry } from "../../collections";
import type { State } from "../../play";
import type { Op, Test } from "../../program";
import { type Bdd, EMPTY, FULL } from "../diagrams/diagrams";
import type { Relation, TransitionRelation } from "../diagrams/relations";
import type { Content } from "../model/goals";
import { CHOICE_LEVELS } from "./encoding";
import { landmarkOf } from "./landmark";
import type { Space } from "./space";
import { SymbolicState } from "./state";
import type { Transition } from "./transitions";

/** An over-approximation of play: the space with the offsets of some long numbers forgotten. */
export class Abstraction {
  readonly positions: Bdd;
  /**
   * What a closure backward keeps to. In the coarsest abstraction of a small map that is everything:
   * what leads to an ending turns on few slots, and the positions would tie in all the others.
   */
  readonly #scope: Bdd;
  readonly #forget: (set: Bdd) => Bdd;
  readonly #commits: TransitionRelation;
  readonly #leading = new Map<Bdd, Bdd>();

  constructor(
    readonly space: Space,
    readonly blurred: ReadonlySet<number>,
    seeds = space.sets.any(space.starts.map(({ position }) => position)),
  ) {
    const { sets, encoding } = space;
    this.#forget = sets.forgetting(
      (level) => level < CHOICE_LEVELS || encoding.isOffset(level, blurred),
    );
    this.#commits = this.#transitionRelation(({ steps }) => steps);
    this.positions = this.#commits.closure(this.#forget(seeds), FULL, false);
    const coarsest = [...encoding.fields.values()].every(
      ({ slot, offsetBits }) => offsetBits === 0 || blurred.has(slot),
    );
    this.#scope = encoding.layout === "gathered" && coarsest ? FULL : this.positions;
  }

  has(set: Bdd, { values }: State): boolean {
    return this.space.sets.contains(set, this.space.encoding.bitsOf(values));
  }

  /** A condition to head for, in order to get into the set. */
  landmark(set: Bdd): Test {
    return landmarkOf(this.space.encoding, set, this.positions, this.blurred);
  }

  mayEnd(wanted: (ending: number) => boolean): boolean {
    return this.#beforeEnding(this.positions, wanted) !== EMPTY;
  }

  /** The positions from which any number of commits may reach one of the endings. */
  leadingToEnding(wanted: (ending: number) => boolean): Bdd {
    const seeds = this.#beforeEnding(this.#scope, wanted);
    return entry(this.#leading, seeds, () =>
      this.space.sets.and(this.#commits.closure(seeds, this.#scope, true), this.positions),
    );
  }

  /** Whether every position surely leads to one of the endings. */
  allLead(wanted: (ending: number) => boolean): boolean {
    return this.space.allLead(this.positions, this.#scope, wanted);
  }

  /** The positions that show the content, or from which one commit may reach it. */
  beforeContent({ ops, page }: Content): Bdd {
    const present = page?.present;
    const { sets, encoding } = this.space;
    const shown = (present ? encoding.slice.survey.homesOf(present) : []).map((room) => {
      const state = new SymbolicState(encoding, room);
      return sets.and(
        this.positions,
        this.#forget(sets.and(state.where(FULL, present as Test), state.domain)),
      );
    });
    const given = this.space.sources(
      this.positions,
      ({ ran }) => sets.any(ops.flatMap((op) => ran.get(op) ?? [])),
      this.#forget,
    );
    return sets.any([given, ...shown]);
  }

  /** The positions from which any number of commits may lead into the set. */
  leadingTo(set: Bdd): Bdd {
    const { sets } = this.space;
    const seeds = this.#scope === FULL ? sets.simplify(set, this.positions) : set;
    return sets.and(this.#commits.closure(seeds, this.#scope, true), this.positions);
  }

  /** Whether one of the endings may be reached with each of these checks failing every time. */
  mayEndFailing(checks: Op[], wanted: (ending: number) => boolean): boolean {
    const { space } = this;
    const { sets, starts } = space;
    const lucky = ({ luck }: Transition) => sets.any(checks.flatMap((op) => luck.get(op) ?? []));
    const first = starts.filter(({ luck }) => !luck.some((op) => checks.includes(op)));
    const seeds = this.#forget(sets.any(first.map(({ position }) => position)));
    const commits = this.#transitionRelation((one) => sets.minus(one.steps, lucky(one)));
    const ended = (one: Transition) => sets.minus(space.endedBy(one, wanted), lucky(one));
    return space.sources(commits.closure(seeds, FULL, false), ended, this.#forget) !== EMPTY;
  }

  /** The positions one of these commits after the set; or, if `timeless`, where they would be had it taken no time. */
  after(set: Bdd, timeless: boolean, among = this.space.transitions): Bdd {
    return this.#transitionRelation((one) => (timeless ? one.timeless : one).steps, among).after(
      set,
    );
  }

  /** The positions from which the commit may lead into the set. */
  before(set: Bdd, timeless: boolean, one: Transition): Bdd {
    const relation = this.#relationOf(one, (timeless ? one.timeless : one).steps);
    return this.space.relations.step(set, relation, true);
  }

  /** The least set of this abstraction that holds the set. */
  widen(set: Bdd): Bdd {
    return this.#forget(set);
  }

  #beforeEnding(set: Bdd, wanted: (ending: number) => boolean): Bdd {
    return this.space.sources(set, (one) => this.space.endedBy(one, wanted), this.#forget);
  }

  #relationOf(one: Transition, steps: Bdd): Relation {
    const { sets, encoding, relations } = this.space;
    const flips = one.flips.filter((level) => !encoding.isOffset(level, this.blurred));
    return relations.from(this.#forget(sets.and(steps, one.domain)), flips);
  }

  #transitionRelation(
    steps: (transition: Transition) => Bdd,
    among = this.space.transitions,
  ): TransitionRelation {
    return this.space.relationOf(among.map((one) => this.#relationOf(one, steps(one))));
  }
}
