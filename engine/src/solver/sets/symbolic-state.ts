import { compare, HELD, isThing, LOCATION, type Test, type Thing } from "../../program";
import { OutOfBudget } from "../budget";
import type { Cell } from "./cells";
import { type Bdd, type Diagrams, EMPTY, FULL } from "./diagrams";
import { CHOICE_LEVELS, cellAt, type Encoding, type Field, hasBit } from "./encoding";

/** For each cell that a slot may now be in: the starting states and choices that put it there. */
export type Spread = Map<number, Bdd>;

const FLAG: Cell[] = [
  [0, 0],
  [1, 1],
];

/** The slots in the middle of a commit, for every state at one location at once. */
export class SymbolicState {
  readonly sets: Diagrams;
  readonly written = new Map<number, Spread>();
  /** The paths on which a coarse cell had to be guessed at. They may not be real. */
  guessed: Bdd = EMPTY;
  readonly #touched = new Map<Field, Spread>();
  #choices = 0;

  constructor(
    readonly encoding: Encoding,
    readonly room: number,
  ) {
    this.sets = encoding.sets;
  }

  /** The location's cells are its places, and a transient slot's are its values. */
  read(slot: number): Spread {
    const field = this.encoding.fields.get(slot);
    if (!field)
      return this.written.get(slot) ?? new Map([[slot === LOCATION ? this.room : 0, FULL]]);
    if (!this.#touched.has(field)) this.#touched.set(field, new Map(field.cubes.entries()));
    return this.written.get(slot) ?? (this.#touched.get(field) as Spread);
  }

  cell(slot: number, cell: number): Cell {
    return (this.encoding.fields.get(slot)?.cells ?? FLAG)[cell] ?? [cell, cell];
  }

  cellFor(slot: number, value: number): number {
    const field = this.encoding.fields.get(slot);
    return field ? cellAt(field.cells, value) : value;
  }

  /** On `paths`, the slot goes to the cells given, whose guards must divide those paths among them. */
  write(slot: number, paths: Bdd, arrivals: Iterable<[cell: number, guard: Bdd]>): void {
    const { sets } = this;
    const spread: Spread = new Map();
    const add = (cell: number, guard: Bdd) => {
      if (guard !== EMPTY) spread.set(cell, sets.or(spread.get(cell) ?? EMPTY, guard));
    };
    for (const [cell, guard] of this.read(slot)) add(cell, sets.minus(guard, paths));
    for (const [cell, guard] of arrivals) add(cell, guard);
    this.written.set(slot, spread);
  }

  /** Divides all paths into so many, by choice variables not used before. */
  fork(count: number): Bdd[] {
    const first = this.#choices;
    const bits = Math.ceil(Math.log2(count));
    this.#choices += bits;
    if (this.#choices > CHOICE_LEVELS) throw new OutOfBudget();
    const divide = (ways: number, level: number): Bdd[] => {
      if (ways === 1) return [FULL];
      const low = divide(ways >> 1, level + 1).map((way) => this.sets.node(level, way, EMPTY));
      return [
        ...low,
        ...divide(ways - (ways >> 1), level + 1).map((way) => this.sets.node(level, EMPTY, way)),
      ];
    };
    return divide(count, first);
  }

  /** Those of the paths on which the test holds. */
  where(paths: Bdd, test: Test): Bdd {
    return paths === EMPTY ? EMPTY : this.sets.and(paths, this.#holds(test, paths));
  }

  /** The paths on which `place` is the thing itself, or lies inside it. */
  within(place: number, thing: Thing, passed: Thing[] = []): Bdd {
    const outer = this.encoding.lens.survey.program.places[place];
    if (outer === thing) return FULL;
    if (!isThing(outer) || passed.includes(outer)) return EMPTY;
    return this.#some(outer.slot, ([next]) => this.within(next, thing, [...passed, outer]));
  }

  /** Ties each flip variable to what was written. Returns the paths so bound, and the flips' levels. */
  steps(paths: Bdd): { steps: Bdd; flips: number[] } {
    const { sets, encoding } = this;
    const flips: number[] = [];
    const tie = (level: number, flipped: Bdd) => {
      if (flipped === EMPTY) return FULL;
      flips.push(level + 1);
      return sets.choose(flipped, sets.variable(level + 1), sets.variable(level + 1, false));
    };

    const slotSteps = [...this.written].map(([slot, spread]) => {
      const { levels = [], codes = [] } = encoding.fields.get(slot) ?? {};
      const ending = (bit: number, on: boolean) =>
        sets.any(
          [...spread].flatMap(([cell, guard]) =>
            hasBit(codes[cell] as number, bit) === on ? guard : [],
          ),
        );
      return sets.all(
        levels.map((level, bit) =>
          tie(level, sets.choose(sets.variable(level), ending(bit, false), ending(bit, true))),
        ),
      );
    });

    const levelOf = (room: number) => encoding.roomLevels.get(room) as number;
    const others = [...this.read(LOCATION)].filter(([room]) => room !== this.room);
    const roomSteps = others.map(([room, there]) =>
      sets.minus(tie(levelOf(room), there), sets.and(there, sets.variable(levelOf(room)))),
    );
    roomSteps.push(tie(levelOf(this.room), sets.any(others.map(([, there]) => there))));
    return { steps: sets.all([paths, sets.and(sets.all(slotSteps), sets.all(roomSteps))]), flips };
  }

  /** The starting states that the commit was worked out for. */
  get domain(): Bdd {
    const here = this.sets.variable(this.encoding.roomLevels.get(this.room) as number);
    return this.sets.and(here, this.encoding.valid(this.#touched.keys()));
  }

  #some(slot: number, holdsIn: (cell: Cell) => Bdd): Bdd {
    const { sets } = this;
    return sets.any(
      [...this.read(slot)].map(([cell, guard]) => sets.and(guard, holdsIn(this.cell(slot, cell)))),
    );
  }

  #holds(test: Test, paths: Bdd): Bdd {
    const { sets } = this;
    switch (test.op) {
      case "const":
        return test.value ? FULL : EMPTY;
      case "range":
        return this.#some(test.slot, ([low]) =>
          low >= test.low && low <= test.high ? FULL : EMPTY,
        );
      case "compare":
        return this.#compare(test, paths);
      case "count": {
        // By n: the paths on which at least n of the parts so far hold.
        const reached: Bdd[] = [FULL, ...Array<Bdd>(test.least).fill(EMPTY)];
        for (const [position, part] of test.of.entries()) {
          const floor = Math.max(0, test.least - (test.of.length - position));
          if (reached[floor] === EMPTY) return EMPTY;
          const holds = this.#holds(part, paths);
          for (let n = Math.min(test.least, position + 1); n > floor; n--) {
            reached[n] = sets.or(reached[n] as Bdd, sets.and(reached[n - 1] as Bdd, holds));
          }
        }
        return reached[test.least] as Bdd;
      }
      case "not":
        return sets.not(this.#holds(test.test, paths));
      case "beside":
        return this.#some(test.slot, ([place]) => this.read(LOCATION).get(place) ?? EMPTY);
      case "reach":
        return this.#reach(test.thing, paths, []);
    }
  }

  #reach(thing: Thing, paths: Bdd, passed: Thing[]): Bdd {
    if (passed.includes(thing)) return EMPTY;
    const placed = this.#some(thing.slot, ([place]) => {
      const outer = this.encoding.lens.survey.program.places[place];
      if (!isThing(outer)) return place === HELD ? FULL : (this.read(LOCATION).get(place) ?? EMPTY);
      const around = this.#reach(outer, paths, [...passed, thing]);
      return around === EMPTY ? EMPTY : this.sets.and(around, this.#holds(outer.open, paths));
    });
    return placed === EMPTY ? EMPTY : this.sets.and(placed, this.#holds(thing.when, paths));
  }

  #compare({ slot, other, comparator }: Extract<Test, { op: "compare" }>, paths: Bdd): Bdd {
    const { sets } = this;
    const pairs = (wanted: boolean | undefined) =>
      this.#some(slot, (left) =>
        this.#some(other, (right) => {
          const [least, most] = [left[0] - right[1], left[1] - right[0]];
          const answers = [least, most, Math.max(least, Math.min(most, 0))].map((gap) =>
            compare[comparator](gap, 0),
          );
          return (answers.every((answer) => answer === answers[0]) ? answers[0] : undefined) ===
            wanted
            ? FULL
            : EMPTY;
        }),
      );
    const unsure = sets.and(paths, pairs(undefined));
    if (unsure === EMPTY) return pairs(true);
    this.guessed = sets.or(this.guessed, unsure);
    return sets.or(pairs(true), sets.and(unsure, this.fork(2)[0] as Bdd));
  }
}
