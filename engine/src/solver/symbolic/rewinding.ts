import { type Bdd, FULL } from "../diagrams/diagrams";
import type { Relation } from "../diagrams/relations";
import { cellAt } from "./encoding";
import type { Field } from "./mapping";
import type { Space } from "./space";

/** Puts HP and SAN as at the start, and the clock to any time since the start, for whole sets at once. */
export class Rewinding {
  readonly #rested: Bdd;
  readonly #withoutVitals: (set: Bdd) => Bdd;
  readonly #sinceStart: Bdd = FULL;
  readonly #noLater: Relation = FULL;

  constructor(private readonly space: Space) {
    const { sets, relations, encoding } = space;
    const { clock, vitals, program } = encoding.slice.survey;
    const start = ({ cells, slot }: Field) => cellAt(cells, program.slots.at(slot).initial);
    const fields = vitals.flatMap((slot) => encoding.fields.get(slot) ?? []);
    const levels = new Set(fields.flatMap((field) => field.levels));
    this.#rested = sets.all(fields.map((field) => field.cubes[start(field)] as Bdd));
    this.#withoutVitals = sets.forgetting((level) => levels.has(level));

    const time = encoding.fields.get(clock as number);
    if (!time) return;
    this.#sinceStart = sets.any(time.cubes.slice(start(time)));
    // Codes rise with the time, so the highest bit that flips must have been on.
    const noLater = time.levels.reduce(
      (lower, level) => sets.choose(sets.variable(level + 1), sets.variable(level), lower),
      FULL,
    );
    this.#noLater = relations.from(
      noLater,
      time.levels.map((level) => level + 1),
    );
  }

  /** What the positions become. */
  after(set: Bdd): Bdd {
    const { sets, relations } = this.space;
    const rested = sets.and(this.#withoutVitals(set), this.#rested);
    return sets.or(
      rested,
      sets.and(relations.step(rested, this.#noLater, false), this.#sinceStart),
    );
  }

  /** The states that can become one of the set. */
  before(set: Bdd): Bdd {
    const { sets, relations } = this.space;
    const rested = this.#withoutVitals(sets.and(set, this.#rested));
    return sets.or(rested, relations.step(sets.and(rested, this.#sinceStart), this.#noLater, true));
  }
}
