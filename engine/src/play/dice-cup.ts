import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { combineDice, type Term } from "../rules";

export function seededDice(seed: number): number[] {
  const generator = xoroshiro128plus(seed);
  // Without the jump, nearby seeds begin with nearby rolls.
  generator.jump();
  return [...generator.getState()];
}

/** Seeded dice whose whole state is four numbers. */
export class DiceCup {
  readonly #generator;

  constructor(state: readonly number[]) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  get state(): number[] {
    return [...this.#generator.getState()];
  }

  percentile(bonus: number) {
    const digit = () => uniformInt(this.#generator, 0, 9);
    const units = digit();
    const tens: number[] = [];
    while (tens.length <= Math.abs(bonus)) tens.push(digit() * 10);
    return { roll: combineDice(units, tens, bonus), faces: { units, tens } };
  }

  sum({ count, sides }: Term): number {
    let sum = 0;
    for (let die = 0; die < count; die++) sum += uniformInt(this.#generator, 1, sides);
    return sum;
  }
}
