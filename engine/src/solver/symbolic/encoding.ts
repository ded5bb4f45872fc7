import { entry } from "../../collections";
import { LOCATION } from "../../program";
import type { Bdd, Diagrams } from "../diagrams/diagrams";
import { OutOfBudget } from "../model/budget";
import { type Cell, cellsOf, upTo } from "../model/cells";
import type { Slice } from "../model/slice";
import { type Field, Mapping } from "./mapping";
import { type Layout, orderUnits } from "./order";

/** The levels above the state's stand for dice and answers within one commit. */
export const CHOICE_LEVELS = 256;
/** The first of them is on where the commit is imagined to take no time. */
export const TIMELESS = 0;
/** Operations recurse once or twice for each bit. */
const MOST_BITS = 1800;
const MANY_CELLS = 64;
/** Where a thing can be dropped anywhere, a coarse encoding takes its place for a long number. */
const MANY_PLACES = 8;

const bitsFor = (count: number) => Math.ceil(Math.log2(count));
const hasBit = (code: number, bit: number) => ((code >> bit) & 1) === 1;

/** The cell that holds the value, or failing that the first above it. */
export function cellAt(cells: Cell[], value: number): number {
  let [low, high] = [0, cells.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((cells[middle] as Cell)[1] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Which variable of the diagrams stands for what. */
export class Encoding {
  readonly fields = new Map<number, Field>();
  readonly roomLevels = new Map<number, number>();
  readonly #unchanged = new Map<Field, Mapping>();
  readonly #valid = new Map<Field, Bdd>();
  readonly #meanings = new Map<number, { room: number } | { field: Field; bit: number }>();

  constructor(
    readonly sets: Diagrams,
    readonly slice: Slice,
    readonly layout: Layout,
    /** Whether long numbers have only the cells that conditions tell apart. */
    readonly coarse = false,
  ) {
    const { slots } = slice.survey.program;
    const kept = [...slice.slots].filter(
      (slot) => !["location", "ending", "transient"].includes(slots.at(slot).kind),
    );
    if (kept.length + slice.survey.rooms.length > MOST_BITS) throw new OutOfBudget();
    for (const slot of kept) this.fields.set(slot, this.#field(slot));
    // The offsets of numbers go last, but a place keeps its bits together.
    const long = [...this.fields.values()].filter(
      ({ slot, offsetBits }) => offsetBits > 0 && !slice.survey.thingAt(slot),
    );

    let level = CHOICE_LEVELS - 2;
    const place = (field: Field, from: number, to: number) => {
      for (const bit of upTo(from, to - 1).reverse()) {
        level += 2;
        field.levels[bit] = level;
        this.#meanings.set(level, { field, bit });
      }
    };
    for (const unit of orderUnits(slice, layout, kept, new Set(long.map(({ slot }) => slot)))) {
      const field = this.fields.get(unit);
      if (field) place(field, long.includes(field) ? field.offsetBits : 0, field.levels.length);
      else {
        level += 2;
        this.roomLevels.set(-unit, level);
        this.#meanings.set(level, { room: -unit });
      }
    }
    for (const field of long) place(field, 0, field.offsetBits);
    if (this.#meanings.size > MOST_BITS) throw new OutOfBudget();
    for (const field of this.fields.values()) {
      field.cubes = field.codes.map((code) =>
        sets.all(field.levels.map((at, bit) => sets.variable(at, hasBit(code, bit)))),
      );
    }
  }

  /** The states in which the player is there. Naming the other locations too keeps a union small, where they are close. */
  at(room: number): Bdd {
    const { sets, roomLevels, layout } = this;
    const named = [...roomLevels].filter(([other]) => layout === "gathered" || other === room);
    return sets.all(named.map(([other, level]) => sets.variable(level, other === room)));
  }

  unchanged(field: Field): Mapping {
    return entry(this.#unchanged, field, () => Mapping.unchanged(this.sets, field));
  }

  /** Whether the level is that of an offset bit of one of these slots, or of its flip. */
  isOffset(level: number, slots: ReadonlySet<number>): boolean {
    const meaning = this.#meanings.get(level & ~1);
    return (
      !!meaning &&
      "field" in meaning &&
      meaning.bit < meaning.field.offsetBits &&
      slots.has(meaning.field.slot)
    );
  }

  /** The states whose long numbers have codes that mean something. */
  valid(fields: Iterable<Field> = this.fields.values()): Bdd {
    return this.sets.all(
      [...fields]
        .filter(({ offsetBits }) => offsetBits > 0)
        .map((field) => entry(this.#valid, field, () => this.sets.any(field.cubes))),
    );
  }

  bitsOf(values: ArrayLike<number>): (level: number) => boolean {
    return (level) => {
      const meaning = this.#meanings.get(level);
      if (!meaning || "room" in meaning) return meaning?.room === values[LOCATION];
      const { cells, codes, slot } = meaning.field;
      return hasBit(codes[cellAt(cells, values[slot] as number)] as number, meaning.bit);
    };
  }

  only(values: ArrayLike<number>): Bdd {
    const isOn = this.bitsOf(values);
    return this.sets.all(
      [...this.#meanings.keys()].map((level) => this.sets.variable(level, isOn(level))),
    );
  }

  #field(slot: number): Field {
    const { slice } = this;
    const cells = cellsOf(slice, slot, this.coarse);
    const isLong =
      slice.survey.isRewound(slot) ||
      (this.coarse && !!slice.survey.thingAt(slot) && cells.length > MANY_PLACES) ||
      (slice.isNumber(slot) && cells.length > MANY_CELLS);
    // That a thing lies behind a lock only once it is open must not be blurred away.
    const locked = isLong && slice.survey.thingAt(slot) ? slice.survey.lockedRooms : [];
    const cuts = [...slice.cutsOf(slot), ...locked.flatMap((room) => [room, room + 1])].sort(
      (a, b) => a - b,
    );
    let passed = 0;
    const bands: number[] = [];
    const offsets: number[] = [];
    cells.forEach(([low], cell) => {
      const before = passed;
      while ((cuts[passed] ?? Infinity) <= low) passed++;
      const continues = isLong && cell > 0 && passed === before;
      bands.push((bands.at(-1) ?? -1) + (continues ? 0 : 1));
      offsets.push(continues ? (offsets.at(-1) as number) + 1 : 0);
    });
    const offsetBits = bitsFor(Math.max(...offsets) + 1);
    const levels = Array<number>(offsetBits + bitsFor((bands.at(-1) as number) + 1)).fill(0);
    const codes = bands.map((band, cell) => (band << offsetBits) + (offsets[cell] as number));
    return { slot, cells, codes, levels, offsetBits, cubes: [] };
  }
}
