/** How a search by width sees a position: as a set of atoms, each a slot's having a value. */

import { entry } from "../../collections";
import type { State } from "../../play";
import { ENDING, HELD, isThing, LOCATION, NOWHERE, type SlotKind, type Test } from "../../program";
import { type Slice, testsOf } from "../model/slice";
import { guardsOf } from "../model/survey";
import { scramble } from "./novelty";

/** Where a dropped item lies, if no condition names the place: `HERE` only if one wants it beside the player, wherever that is. */
const HERE = -1;
const AWAY = -2;
/** A condition that names more rooms than this is about none of them in particular. */
const FEW_ROOMS = 3;
/** Having tried something, or taking a turn, is no achievement. */
const NO_PROGRESS: SlotKind[] = ["check", "tried", "actor", "noted", "turn"];

/** For each thing's slot, the places where some condition wants it or some effect puts it. */
function namedPlaces(slice: Slice): Map<number, Set<number>> {
  const named = new Map<number, Set<number>>();
  const name = (slot: number, place: number) => entry(named, slot, () => new Set()).add(place);
  for (const part of slice.parts) {
    if ("op" in part && part.op === "move") name(part.thing.slot, part.to);
    const rooms = new Set<number>();
    const beside = new Set<number>();
    const visit = (test: Test, wanted: boolean): void => {
      if (test.op === "not") visit(test.test, !wanted);
      else if (test.op === "count") for (const inner of test.of) visit(inner, wanted);
      else if (test.op === "range" && slice.survey.thingAt(test.slot)) name(test.slot, test.low);
      else if (!wanted) return;
      else if (test.op === "range" && test.slot === LOCATION) rooms.add(test.low);
      else if (test.op === "beside") beside.add(test.slot);
    };
    for (const test of "op" in part ? testsOf(part) : guardsOf(part)) visit(test, true);
    const isLocal = rooms.size > 0 && rooms.size <= FEW_ROOMS;
    for (const slot of beside) for (const room of isLocal ? rooms : [HERE]) name(slot, room);
  }
  return named;
}

/** What one position shows. */
export interface Sight {
  /** Those that play can undo come first. */
  atoms: number[];
  fluents: number;
  /** The values of counters, each with the location. Paired with all else, they would make every step seem new. */
  counts: number[];
  /** How many items lie dropped to no purpose. */
  strewn: number;
  /** A hash of what is gone or done for good. */
  cell: number;
}

export class Atoms {
  readonly #named: Map<number, Set<number>>;
  readonly #fluent: number[] = [];
  readonly #lasting: number[] = [];
  readonly #initial: Float64Array;
  readonly #isNumber: Uint8Array;
  readonly #isPlace: Uint8Array;
  readonly #isDroppable: Uint8Array;
  readonly #milestones = new Map<number, number>();

  constructor(private readonly slice: Slice) {
    const { survey } = slice;
    const { info } = survey.program.slots;
    this.#named = namedPlaces(slice);
    this.#initial = Float64Array.from(info, ({ initial }) => initial);
    this.#isNumber = new Uint8Array(info.length);
    this.#isPlace = new Uint8Array(info.length);
    this.#isDroppable = new Uint8Array(info.length);
    for (const slot of slice.slots) {
      const writers = survey.writersOf(slot);
      const unseen = slot === ENDING || info[slot]?.kind === "transient" || survey.isRewound(slot);
      if (unseen || writers.length === 0) continue;
      const values = new Set(writers.map((op) => (op.op === "set" ? op.value : Number.NaN)));
      (values.size === 1 && !values.has(Number.NaN) ? this.#lasting : this.#fluent).push(slot);
      this.#isNumber[slot] = Number(slice.isNumber(slot));
      this.#isPlace[slot] = Number(survey.thingAt(slot) !== undefined);
      this.#isDroppable[slot] = Number(writers.some((op) => op.op === "move" && op.to < NOWHERE));
    }
  }

  sightOf({ values }: State): Sight {
    const sight: Sight = { atoms: [], fluents: 0, counts: [], strewn: 0, cell: 0 };
    for (const slot of this.#fluent) {
      let value = values[slot] as number;
      if (this.#isNumber[slot]) {
        sight.counts.push(scramble(slot, this.slice.canon(slot, value)));
        continue;
      }
      if (value === this.#initial[slot] && slot !== LOCATION) continue;
      if (this.#isPlace[slot] && value === NOWHERE) sight.cell ^= scramble(slot, value);
      else if (this.isAimless(slot, value)) {
        value = value === values[LOCATION] && this.#named.get(slot)?.has(HERE) ? HERE : AWAY;
        if (value === AWAY) sight.strewn++;
      }
      sight.atoms.push(scramble(slot, value));
    }
    sight.fluents = sight.atoms.length;
    for (const slot of this.#lasting) {
      if (values[slot] === this.#initial[slot]) continue;
      const atom = scramble(slot, values[slot] as number);
      sight.atoms.push(atom);
      sight.cell ^= atom;
    }
    return sight;
  }

  /** A small number for the atom, if its coming to hold for the first time is progress. */
  milestone(slot: number, value: number): number | undefined {
    const { slice } = this;
    const { kind } = slice.survey.program.slots.at(slot);
    if (!slice.slots.has(slot) || this.#isNumber[slot] || slice.survey.isRewound(slot)) return;
    if (NO_PROGRESS.includes(kind) || (slot !== LOCATION && value === this.#initial[slot])) return;
    if (this.#isPlace[slot] && value !== HELD && !this.#named.get(slot)?.has(value)) return;
    return entry(this.#milestones, scramble(slot, value), () => this.#milestones.size);
  }

  /** Whether the changes take a thing out of the game, and bring none into it. */
  onlyDestroys(changes: number[]): boolean {
    let destroys = false;
    for (let at = 0; at < changes.length; at += 3) {
      if (!this.#isPlace[changes[at] as number]) continue;
      if (changes[at + 1] === NOWHERE) return false;
      destroys ||= changes[at + 2] === NOWHERE;
    }
    return destroys;
  }

  isAimless(slot: number, place: number): boolean {
    if (!this.#isDroppable[slot] || place === HELD) return false;
    return !isThing(this.slice.survey.program.places[place]) && !this.#named.get(slot)?.has(place);
  }
}
