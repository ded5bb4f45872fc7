import type { State } from "../../play";
import type { Test } from "../../program";
import type { Content } from "../model/goals";
import { type Bdd, EMPTY, FULL } from "./diagrams";
import { CHOICE_LEVELS } from "./encoding";
import { landmarkOf } from "./landmark";
import type { Network } from "./relations";
import type { Space } from "./space";
import { SymbolicState } from "./symbolic-state";
import type { Transition } from "./transitions";

/** The space seen with the offsets of some long numbers forgotten: all that is real, and maybe more. */
export class Outline {
  readonly positions: Bdd;
  /**
   * What a closure backward keeps to. In the coarsest outline of a small map that is everything:
   * what leads to an ending turns on few slots, and the positions would tie in all the others.
   */
  readonly #scope: Bdd;
  readonly #forget: (set: Bdd) => Bdd;
  readonly #network: Network;

  constructor(
    readonly space: Space,
    readonly blurred: ReadonlySet<number>,
  ) {
    const { sets, encoding } = space;
    this.#forget = sets.forgetting(
      (level) => level < CHOICE_LEVELS || encoding.isOffset(level, blurred),
    );
    this.#network = this.#networkOf(({ steps }) => steps);
    this.positions = this.#network.closure(this.#forget(space.first), FULL, false);
    const coarsest = [...encoding.fields.values()].every(
      ({ slot, offsetBits }) => offsetBits === 0 || blurred.has(slot),
    );
    this.#scope = encoding.layout === "gathered" && coarsest ? FULL : this.positions;
  }

  has(set: Bdd, { values }: State): boolean {
    return this.space.sets.contains(set, this.space.encoding.bitsOf(values));
  }

  /** Whether it is exact, but for these slots and the ways of passing time. */
  seesAllBut(slots: (number | undefined)[]): boolean {
    return (
      [...this.blurred].every((slot) => slots.includes(slot)) &&
      this.space.transitions.every(
        ({ guessed, doubtful }) => guessed === EMPTY || doubtful === FULL,
      )
    );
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
    const leading = this.#network.closure(
      this.#beforeEnding(this.#scope, wanted),
      this.#scope,
      true,
    );
    return this.space.sets.and(leading, this.positions);
  }

  /** Whether every position surely leads to one of the endings. */
  allLead(wanted: (ending: number) => boolean): boolean {
    return this.space.allLead(this.positions, this.#scope, wanted);
  }

  /** The positions that show the content, or from which one commit may reach it. */
  beforeContent({ slot, value, present }: Content): Bdd {
    const { sets, encoding } = this.space;
    const shown = (present ? encoding.lens.survey.homesOf(present) : []).map((room) => {
      const state = new SymbolicState(encoding, room);
      return sets.and(
        this.positions,
        this.#forget(sets.and(state.where(FULL, present as Test), state.domain)),
      );
    });
    const given = this.space.sources(
      this.positions,
      ({ gave }) => gave.get(`${slot} ${value}`) ?? EMPTY,
      this.#forget,
    );
    return sets.any([given, ...shown]);
  }

  /** The positions from which any number of commits may lead into the set. */
  leadingTo(set: Bdd): Bdd {
    const { sets } = this.space;
    const seeds = this.#scope === FULL ? sets.simplify(set, this.positions) : set;
    return sets.and(this.#network.closure(seeds, this.#scope, true), this.positions);
  }

  mayEndWithoutLuck(wanted: (ending: number) => boolean): boolean {
    const { space } = this;
    const { sets } = space;
    const network = this.#networkOf(({ steps, lucky }) => sets.minus(steps, lucky));
    const positions = network.closure(this.#forget(space.firstWithoutLuck), FULL, false);
    return (
      space.sources(
        positions,
        (one) => sets.minus(space.endedBy(one, wanted), one.lucky),
        this.#forget,
      ) !== EMPTY
    );
  }

  /** The first positions, and those one commit after the set in which the slot stays in its band. */
  enteredFrom(set: Bdd, slot: number | undefined): Bdd {
    const { sets, encoding, first } = this.space;
    const field = slot === undefined ? undefined : encoding.fields.get(slot);
    const bands = field?.levels.slice(field.offsetBits).map((level) => level + 1) ?? [];
    const network = this.#networkOf(({ steps, flips }) =>
      sets.all([
        steps,
        ...bands.filter((flip) => flips.includes(flip)).map((flip) => sets.variable(flip, false)),
      ]),
    );
    return sets.or(this.#forget(first), network.after(set));
  }

  #beforeEnding(set: Bdd, wanted: (ending: number) => boolean): Bdd {
    return this.space.sources(set, (one) => this.space.endedBy(one, wanted), this.#forget);
  }

  #networkOf(steps: (transition: Transition) => Bdd): Network {
    const { sets, encoding, relations, transitions } = this.space;
    return this.space.network(
      transitions.map((one) => {
        const flips = one.flips.filter((level) => !encoding.isOffset(level, this.blurred));
        return relations.from(this.#forget(sets.and(steps(one), one.domain)), flips);
      }),
    );
  }
}
