import FlatQueue from "flatqueue";
import { ACTOR, LOCATION, type Program, type Thing } from "../program";

const NOBODY = -1;

/**
 * The values of a game's slots. Writes are journalled, so a commit can be taken back.
 * A reaction found not due sleeps until a slot that it read changes: this is what keeps
 * the cost of a commit in step with what it touches.
 */
export class State {
  readonly values: Float64Array;
  /** When each slot was last written, which orders clues and belongings. */
  readonly stamps: Float64Array;
  /** Slot, former value and former stamp of each write, flattened. */
  readonly journal: number[] = [];

  /** The clock's slot, if there is one. */
  readonly clock: number | undefined;
  /** What the clock held as the latest commit began. */
  clockAtStart = 0;
  /** How often anything has asked who the actor is. */
  actorReads = 0;

  #writes = 0;
  #reader = NOBODY;
  readonly #sleepers: (Set<number> | undefined)[];
  readonly #awake: Uint8Array;
  readonly #agenda = new FlatQueue<number>();
  readonly #thingBySlot = new Map<number, Thing>();
  readonly #contents = new Map<number, Set<Thing>>();
  /** The same in table order, for places that have not changed since they were last asked about. */
  readonly #listed = new Map<number, Thing[]>();

  constructor(readonly program: Program) {
    this.values = Float64Array.from(program.slots.info, (slot) => slot.initial);
    this.clock = program.slots.find("variable", program.scenario.clock);
    this.stamps = new Float64Array(this.values.length);
    // After the slots comes one key for each place, so that a step wakes only those who watch its two ends.
    this.#sleepers = Array.from({ length: this.values.length + program.places.length });
    this.#awake = new Uint8Array(program.reactions.length).fill(1);
    for (let reaction = 0; reaction < program.reactions.length; reaction++) {
      this.#agenda.push(reaction, reaction);
    }
    for (const thing of program.things.values()) {
      this.#thingBySlot.set(thing.slot, thing);
      this.#inside(this.get(thing.slot)).add(thing);
    }
  }

  get(slot: number): number {
    if (slot === ACTOR) this.actorReads++;
    if (this.#reader !== NOBODY) this.#watch(slot);
    return this.values[slot] as number;
  }

  noteClock(): void {
    if (this.clock !== undefined) this.clockAtStart = this.values[this.clock] as number;
  }

  isPlayerAt(place: number): boolean {
    if (this.#reader !== NOBODY) this.#watch(this.values.length + place);
    return this.values[LOCATION] === place;
  }

  /** What is directly at a place, in table order. */
  thingsAt(place: number): readonly Thing[] {
    let things = this.#listed.get(place);
    if (!things) {
      things = [...(this.#contents.get(place) ?? [])].sort((a, b) => a.place - b.place);
      this.#listed.set(place, things);
    }
    return things;
  }

  set(slot: number, value: number): void {
    const former = this.values[slot] as number;
    if (former === value) return;
    this.journal.push(slot, former, this.stamps[slot] as number);
    this.#write(slot, value, ++this.#writes);
  }

  /** Takes back every write made since the journal had that length. */
  rollBack(length = 0): void {
    const { journal } = this;
    for (let at = journal.length - 3; at >= length; at -= 3) {
      this.#write(journal[at] as number, journal[at + 1] as number, journal[at + 2] as number);
    }
    journal.length = length;
  }

  /** The first reaction for which `isDue` is true. Those passed over go to sleep. */
  nextDue(isDue: (reaction: number) => boolean): number | undefined {
    for (let next = this.#agenda.peek(); next !== undefined; next = this.#agenda.peek()) {
      this.#reader = next;
      const due = isDue(next);
      this.#reader = NOBODY;
      if (due) return next;
      this.#agenda.pop();
      this.#awake[next] = 0;
    }
    return undefined;
  }

  #write(slot: number, value: number, stamp: number): void {
    const former = this.values[slot] as number;
    this.values[slot] = value;
    this.stamps[slot] = stamp;
    this.#wake(slot);
    if (slot === LOCATION) {
      this.#wake(this.values.length + former);
      this.#wake(this.values.length + value);
    }
    const thing = this.#thingBySlot.get(slot);
    if (thing) {
      this.#inside(former).delete(thing);
      this.#inside(value).add(thing);
      this.#listed.delete(former);
      this.#listed.delete(value);
    }
  }

  #inside(place: number): Set<Thing> {
    const things = this.#contents.get(place) ?? new Set();
    this.#contents.set(place, things);
    return things;
  }

  #watch(key: number): void {
    this.#sleepers[key] ??= new Set();
    this.#sleepers[key].add(this.#reader);
  }

  #wake(key: number): void {
    const sleepers = this.#sleepers[key];
    if (!sleepers?.size) return;
    for (const reaction of sleepers) {
      if (!this.#awake[reaction]) this.#agenda.push(reaction, reaction);
      this.#awake[reaction] = 1;
    }
    sleepers.clear();
  }
}
