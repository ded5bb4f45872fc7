import { entry } from "../../collections";
import { type Bdd, type Diagrams, EMPTY, FULL } from "../diagrams/diagrams";
import type { Cell } from "../model/cells";

/**
 * The bits of one slot. A long number is coded as the band between two of its thresholds and an
 * offset within that band, so that forgetting the offset leaves just what conditions can see.
 */
export interface Field {
  slot: number;
  cells: Cell[];
  codes: number[];
  /** By bit, lowest first. */
  levels: number[];
  offsetBits: number;
  /** By cell: the states in which the slot is in it. */
  cubes: Bdd[];
}

/**
 * What a commit has made of one slot, as a cell for each cell that it may have begun in. Every
 * commit that takes five minutes shares one, so a clock's many cells are gone through only once.
 */
export class Mapping {
  readonly #next = new Map<string, Mapping>();
  readonly #sets = new Map<string, Bdd>();
  #spread: Map<number, Bdd> | undefined;
  #relation: Bdd | undefined;

  private constructor(
    private readonly sets: Diagrams,
    private readonly field: Field,
    private readonly targets: number[],
    private readonly family: Map<string, Mapping>,
  ) {
    family.set(targets.join(), this);
  }

  static unchanged(sets: Diagrams, field: Field): Mapping {
    return new Mapping(sets, field, [...field.cells.keys()], new Map());
  }

  /** This, followed by a change. `name` must tell the change from every other. */
  followedBy(name: string, change: (cell: number) => number): Mapping {
    return entry(this.#next, name, () => {
      const targets = this.targets.map(change);
      const { sets, field, family } = this;
      return family.get(targets.join()) ?? new Mapping(sets, field, targets, family);
    });
  }

  /** The starting states that it takes to a cell that passes the test, which `name` must tell from others. */
  where(name: string, passes: (cell: Cell, position: number, before: Cell) => boolean): Bdd {
    return entry(this.#sets, name, () => {
      const { cells, cubes } = this.field;
      const passing = cubes.filter((_, from) => {
        const to = this.targets[from] as number;
        return passes(cells[to] as Cell, to, cells[from] as Cell);
      });
      return passing.length === cubes.length ? FULL : this.sets.any(passing);
    });
  }

  /** By cell: the starting states that it takes there. */
  get spread(): ReadonlyMap<number, Bdd> {
    if (!this.#spread) {
      const spread = new Map<number, Bdd>();
      this.targets.forEach((to, from) => {
        spread.set(to, this.sets.or(spread.get(to) ?? EMPTY, this.field.cubes[from] as Bdd));
      });
      this.#spread = spread.size === 1 ? new Map([[this.targets[0] as number, FULL]]) : spread;
    }
    return this.#spread;
  }

  /** Ties the field's flip variables to its bits. */
  get relation(): Bdd {
    const { sets, targets } = this;
    const { cubes, codes, levels } = this.field;
    const flipping = (bits: number) =>
      sets.all(levels.map((level, bit) => sets.variable(level + 1, ((bits >> bit) & 1) === 1)));
    this.#relation ??= targets.every((to, from) => to === from)
      ? flipping(0)
      : sets.any(
          targets.map((to, from) =>
            sets.and(cubes[from] as Bdd, flipping((codes[from] as number) ^ (codes[to] as number))),
          ),
        );
    return this.#relation;
  }
}
