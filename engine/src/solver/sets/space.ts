import type { State } from "../../play";
import type { Test } from "../../program";
import type { Budget } from "../budget";
import type { Content } from "../model/goals";
import type { Lens } from "../model/lens";
import { type Bdd, Diagrams, EMPTY, FULL } from "./diagrams";
import { CHOICE_LEVELS, Encoding } from "./encoding";
import { type Layers, type Relation, Relations } from "./relations";
import { SymbolicState } from "./symbolic-state";
import { type Transition, transitionsOf } from "./transitions";

/** A scenario's positions and commits as decision diagrams. */
export class Space {
  readonly sets: Diagrams;
  readonly relations: Relations;
  readonly encoding: Encoding;
  readonly transitions: Transition[];
  /** The positions in which a game can begin. */
  readonly first: Bdd = EMPTY;
  readonly firstWithoutLuck: Bdd = EMPTY;
  readonly #withoutChoices: (set: Bdd) => Bdd;
  #certain: Layers | undefined;

  /** `starts` calls back with each living position after the start, and whether it took luck. */
  constructor(
    lens: Lens,
    starts: (visit: (state: State, lucky: boolean) => void) => void,
    budget: Budget,
  ) {
    const sets = new Diagrams(budget);
    this.sets = sets;
    this.relations = new Relations(sets);
    this.encoding = new Encoding(sets, lens);
    this.transitions = transitionsOf(this.encoding, starts);
    this.#withoutChoices = sets.forgetting((level) => level < CHOICE_LEVELS);
    const positions: { position: Bdd; lucky: boolean }[] = [];
    starts(({ values }, lucky) => positions.push({ position: this.encoding.only(values), lucky }));
    this.first = sets.any(positions.map(({ position }) => position));
    this.firstWithoutLuck = sets.any(
      positions.flatMap(({ position, lucky }) => (lucky ? [] : position)),
    );
  }

  endedBy({ endings }: Transition, wanted: (ending: number) => boolean): Bdd {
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
    return sets.any([...new Set(each)].map((set) => sets.and(positions, set)));
  }

  /**
   * Whether every position of `wanted` surely leads to one of the endings. `bounds` must hold
   * every position that can follow one of its own.
   */
  surelyLeads(wanted: Bdd, endings: (ending: number) => boolean, bounds: Bdd): boolean {
    const { sets } = this;
    const positions = sets.and(bounds, this.encoding.valid());
    const sure = (transition: Transition) =>
      sets.minus(this.endedBy(transition, endings), transition.guessed);
    // What never falls cannot rise for ever. So if each position can end or rise, each can end.
    const onward = (transition: Transition) => {
      const { risen, guessed, alive } = transition;
      const anyEnding = this.endedBy(transition, (ending) => !endings(ending)) === EMPTY;
      return sets.or(
        sure(transition),
        anyEnding ? risen : sets.minus(sets.and(risen, alive), guessed),
      );
    };
    const covers = (part: Bdd, paths: typeof sure) =>
      sets.minus(part, this.#surelyBefore(this.sources(positions, paths), endings, positions)) ===
      EMPTY;
    if (wanted === bounds) return covers(positions, onward);
    return covers(sets.and(wanted, positions), sure);
  }

  #surelyBefore(seeds: Bdd, endings: (ending: number) => boolean, bounds: Bdd): Bdd {
    if (seeds === bounds) return seeds;
    const { sets, relations } = this;
    const relation = ({ domain, flips }: Transition, steps: Bdd): Relation =>
      relations.from(this.#withoutChoices(sets.and(steps, domain)), flips);
    this.#certain ??= relations.layer(
      this.transitions.map((one) => relation(one, sets.minus(one.steps, one.guessed))),
    );
    const guessing = this.transitions.filter(
      ({ guessed, doubtful }) => guessed !== EMPTY && doubtful !== FULL,
    );

    let found = EMPTY;
    for (let grown = seeds; grown !== found; ) {
      found = grown = relations.closure(grown, this.#certain, bounds, true);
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

/** The space seen with the offsets of some long numbers forgotten: all that is real, and maybe more. */
export class Outline {
  readonly positions: Bdd;
  readonly #forget: (set: Bdd) => Bdd;
  readonly #layers: Layers;

  constructor(
    readonly space: Space,
    readonly blurred: ReadonlySet<number>,
  ) {
    const { sets, encoding, relations } = space;
    this.#forget = sets.forgetting(
      (level) => level < CHOICE_LEVELS || encoding.isOffset(level, blurred),
    );
    this.#layers = this.#layered(({ steps }) => steps);
    this.positions = relations.closure(this.#forget(space.first), this.#layers, FULL, false);
  }

  has(set: Bdd, { values }: State): boolean {
    return this.space.sets.contains(set, this.space.encoding.bitsOf(values));
  }

  /** A condition to head for, in order to get into the set. */
  landmark(set: Bdd): Test {
    return this.space.encoding.nearestToStart(set, this.blurred);
  }

  /** The positions from which one commit may reach one of the endings. */
  beforeEnding(wanted: (ending: number) => boolean): Bdd {
    return this.space.sources(
      this.positions,
      (one) => this.space.endedBy(one, wanted),
      this.#forget,
    );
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
    return this.space.relations.closure(set, this.#layers, this.positions, true);
  }

  mayEndWithoutLuck(wanted: (ending: number) => boolean): boolean {
    const { space } = this;
    const { sets } = space;
    const layers = this.#layered(({ steps, lucky }) => sets.minus(steps, lucky));
    const positions = space.relations.closure(
      this.#forget(space.firstWithoutLuck),
      layers,
      FULL,
      false,
    );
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
    const { sets, encoding, relations, first } = this.space;
    const field = slot === undefined ? undefined : encoding.fields.get(slot);
    const bands = field?.levels.slice(field.offsetBits).map((level) => level + 1) ?? [];
    const layers = this.#layered(({ steps, flips }) =>
      sets.all([
        steps,
        ...bands.filter((flip) => flips.includes(flip)).map((flip) => sets.variable(flip, false)),
      ]),
    );
    return sets.any([
      this.#forget(first),
      ...layers.map(({ relation }) => relations.step(set, relation, false)),
    ]);
  }

  #layered(steps: (transition: Transition) => Bdd): Layers {
    const { sets, encoding, relations, transitions } = this.space;
    return relations.layer(
      transitions.map((one) => {
        const flips = one.flips.filter((level) => !encoding.isOffset(level, this.blurred));
        return relations.from(this.#forget(sets.and(steps(one), one.domain)), flips);
      }),
    );
  }
}
