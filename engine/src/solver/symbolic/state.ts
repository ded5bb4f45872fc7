import { DAY, roundTheDay } from "../../format";
import { compare, HELD, isThing, LOCATION, type Test, type Thing } from "../../program";
import { type Bdd, type Diagrams, EMPTY, FULL } from "../diagrams/diagrams";
import { OutOfBudget } from "../model/budget";
import type { Cell } from "../model/cells";
import { whenOf } from "../model/survey";
import { CHOICE_LEVELS, cellAt, type Encoding, TIMELESS } from "./encoding";
import type { Field, Mapping } from "./mapping";

/** For each cell that a slot may now be in: the starting states and choices that put it there. */
export type Spread = ReadonlyMap<number, Bdd>;

/** The paths on which each of some things has become of a slot. A slot with no field has plain values. */
type Fate<Outcome = Mapping | number> = Map<Outcome, Bdd>;

const MOST_WAYS = 4096;

const FLAG: Cell[] = [
  [0, 0],
  [1, 1],
];

/** The slots in the middle of a commit, for every state at one location at once. */
export class SymbolicState {
  readonly sets: Diagrams;
  readonly written = new Map<number, Fate>();
  /** The paths on which a coarse cell had to be guessed at. They may not be real. */
  guessed: Bdd = EMPTY;
  readonly #touched = new Set<Field>();
  /** By choice variable: the paths that have decided something by it. */
  readonly #used: Bdd[] = [];

  constructor(
    readonly encoding: Encoding,
    readonly room: number,
  ) {
    this.sets = encoding.sets;
  }

  /** The location's cells are its places, and a transient slot's are its values. */
  read(slot: number): Spread {
    const spread: Fate<number> = new Map();
    for (const [outcome, paths] of this.#fate(slot)) {
      if (typeof outcome === "number") this.#add(spread, outcome, paths);
      else if (paths === FULL) return outcome.spread;
      else
        for (const [cell, from] of outcome.spread)
          this.#add(spread, cell, this.sets.and(paths, from));
    }
    return spread;
  }

  /** Each cell that the slot may now be in, and the paths on which it is. */
  cells(slot: number): [Cell, Bdd][] {
    return [...this.read(slot)].map(([cell, paths]) => [this.cell(slot, cell), paths]);
  }

  fate(slot: number): ReadonlyMap<Mapping | number, Bdd> {
    return this.#fate(slot);
  }

  /** Of a slot that has a field. */
  mappings(slot: number): ReadonlyMap<Mapping, Bdd> {
    return this.#fate(slot) as Fate<Mapping>;
  }

  /** What puts the slot in that cell, whichever it was in. */
  settingTo(slot: number, cell: number): Mapping | number {
    const field = this.encoding.fields.get(slot);
    return field ? this.encoding.unchanged(field).followedBy(`${cell}`, () => cell) : cell;
  }

  cell(slot: number, cell: number): Cell {
    return (this.encoding.fields.get(slot)?.cells ?? FLAG)[cell] ?? [cell, cell];
  }

  cellFor(slot: number, value: number): number {
    const field = this.encoding.fields.get(slot);
    return field ? cellAt(field.cells, value) : value;
  }

  /** On `paths`, these become of the slot. Their guards must divide those paths among them. */
  write(slot: number, paths: Bdd, arrivals: [outcome: Mapping | number, guard: Bdd][]): void {
    const fate: Fate = new Map();
    for (const [outcome, guard] of this.#fate(slot))
      this.#add(fate, outcome, this.sets.minus(guard, paths));
    for (const [outcome, guard] of arrivals) this.#add(fate, outcome, guard);
    this.written.set(slot, fate);
    // A long run of arithmetic can make more mappings than there are cells to end up in.
    if (fate.size > 2 * (this.encoding.fields.get(slot)?.cells.length ?? Infinity)) {
      const cells = [...this.read(slot)];
      this.written.set(
        slot,
        new Map(cells.map(([to, guard]) => [this.settingTo(slot, to), guard])),
      );
    }
  }

  /**
   * Divides the paths into so many, by choice variables that none of them has used. Paths that have
   * parted share variables: with fresh ones a diagram would double for every branch not taken.
   */
  fork(count: number, paths: Bdd): Bdd[] {
    const { sets } = this;
    if (paths === EMPTY) return Array<Bdd>(count).fill(EMPTY);
    const levels: number[] = [];
    for (let level = TIMELESS + 1; 2 ** levels.length < count; level++) {
      if (level === CHOICE_LEVELS || count > MOST_WAYS) throw new OutOfBudget();
      const used = this.#used[level] ?? EMPTY;
      if (sets.meet(used, paths)) continue;
      this.#used[level] = sets.or(used, paths);
      levels.push(level);
    }
    const divide = (ways: number, depth: number): Bdd[] => {
      if (ways === 1) return [FULL];
      const level = levels[depth] as number;
      return [
        ...divide(ways >> 1, depth + 1).map((way) => sets.node(level, way, EMPTY)),
        ...divide(ways - (ways >> 1), depth + 1).map((way) => sets.node(level, EMPTY, way)),
      ];
    };
    return count === 0 ? [] : divide(count, 0).map((way) => sets.and(way, paths));
  }

  /** Those of the paths on which the test holds. */
  where(paths: Bdd, test: Test): Bdd {
    return paths === EMPTY ? EMPTY : this.sets.and(paths, this.#holds(test, paths));
  }

  /** The paths on which `place` is the thing itself, or lies inside it. */
  within(place: number, thing: Thing, passed: Thing[] = []): Bdd {
    const outer = this.encoding.slice.survey.program.places[place];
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

    const slotSteps = [...this.written.keys()].flatMap((slot) => {
      const field = encoding.fields.get(slot);
      if (!field) return [];
      flips.push(...field.levels.map((level) => level + 1));
      return sets.any(
        [...this.mappings(slot)].map(([{ relation }, guard]) => sets.and(guard, relation)),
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
    return this.sets.and(this.encoding.at(this.room), this.encoding.valid(this.#touched));
  }

  #fate(slot: number): Fate {
    const written = this.written.get(slot);
    if (written) return written;
    const field = this.encoding.fields.get(slot);
    if (field) this.#touched.add(field);
    const start = field
      ? this.encoding.unchanged(field)
      : slot === LOCATION
        ? this.room
        : this.encoding.slice.survey.program.slots.at(slot).initial;
    return new Map([[start, FULL]]);
  }

  #add<Outcome>(fate: Fate<Outcome>, outcome: Outcome, paths: Bdd): void {
    if (paths !== EMPTY) fate.set(outcome, this.sets.or(fate.get(outcome) ?? EMPTY, paths));
  }

  #inRange({ slot, low, high }: Extract<Test, { op: "range" }>): Bdd {
    return this.whose(slot, `${low} ${high}`, ([value]) => value >= low && value <= high);
  }

  /** The paths on which the slot's cell passes a test, which `name` must tell from others. */
  whose(slot: number, name: string, passes: (cell: Cell, position: number) => boolean): Bdd {
    const { sets } = this;
    let found = EMPTY;
    for (const [outcome, paths] of this.#fate(slot)) {
      const plain = typeof outcome === "number";
      const from = plain
        ? passes([outcome, outcome], outcome)
          ? FULL
          : EMPTY
        : outcome.where(name, passes);
      found = sets.or(found, sets.and(paths, from));
    }
    return found;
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
      case "range": {
        const foregone = this.encoding.slice.foregone(test);
        return foregone === undefined ? this.#inRange(test) : foregone ? FULL : EMPTY;
      }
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
        return this.#reach(test.thing, paths, [], test.actor);
      case "hours":
        return this.#hours(test, paths);
      case "passed":
        return this.#passed(test, paths);
    }
  }

  #reach(thing: Thing, paths: Bdd, passed: Thing[], actor?: number): Bdd {
    if (passed.includes(thing)) return EMPTY;
    const placed = this.#some(thing.slot, ([place]) => {
      const outer = this.encoding.slice.survey.program.places[place];
      if (!isThing(outer)) return place === HELD ? FULL : (this.read(LOCATION).get(place) ?? EMPTY);
      const around = this.#reach(outer, paths, [...passed, thing], actor);
      return around === EMPTY ? EMPTY : this.sets.and(around, this.#holds(outer.open, paths));
    });
    return placed === EMPTY
      ? EMPTY
      : this.sets.and(placed, this.#holds(whenOf(thing, actor), paths));
  }

  #compare({ slot, other, comparator }: Extract<Test, { op: "compare" }>, paths: Bdd): Bdd {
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
    return this.#guess(paths, pairs(true), pairs(undefined));
  }

  #hours({ slot, from, length }: Extract<Test, { op: "hours" }>, paths: Bdd): Bdd {
    const answer = ([low, high]: Cell) => {
      const [first, width] = [roundTheDay(low - from), high - low];
      if (first + width < length) return true;
      return first >= length && first + width < DAY ? false : undefined;
    };
    const where = (wanted: boolean | undefined) =>
      this.whose(slot, `hours ${from} ${length} ${wanted}`, (cell) => answer(cell) === wanted);
    return this.#guess(paths, where(true), where(undefined));
  }

  #passed({ slot, minute }: Extract<Test, { op: "passed" }>, paths: Bdd): Bdd {
    if (!this.written.has(slot)) return EMPTY;
    const { sets } = this;
    const dayOf = (time: number) => Math.floor((time - minute) / DAY);
    const some = (name: string, passes: (before: Cell, now: Cell) => boolean) =>
      sets.any(
        [...this.mappings(slot)].map(([mapping, guard]) =>
          sets.and(
            guard,
            mapping.where(`${name} ${minute}`, (now, _, before) => passes(before, now)),
          ),
        ),
      );
    const surely = some("passed", (before, now) => dayOf(now[0]) > dayOf(before[1]));
    const maybe = some("may have passed", (before, now) => dayOf(now[1]) > dayOf(before[0]));
    return this.#guess(paths, surely, sets.minus(maybe, surely));
  }

  /** Where a test's answer is `unsure`, it goes both ways. */
  #guess(paths: Bdd, holding: Bdd, unsure: Bdd): Bdd {
    const { sets } = this;
    const open = sets.and(paths, unsure);
    if (open === EMPTY) return holding;
    this.guessed = sets.or(this.guessed, open);
    return sets.or(holding, this.fork(2, open)[0] as Bdd);
  }
}
