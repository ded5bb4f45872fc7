import { LIMITS } from "@casewright/schemas";

/** `sign × (count)d(sides) + constant`. A plain number has a `count` of 0. */
export interface Dice {
  sign: 1 | -1;
  count: number;
  sides: number;
  constant: number;
  /** The total is never more than this. */
  cap?: number;
}

const NUMBER = /^[+-]?\d{1,9}$/;
const DICE = /^([+-]?)(\d{0,9})d(\d{1,9})([+-]\d{1,9})?$/i;

/** Undefined if the text is neither dice nor a number, or is past the limits. */
export function parseDice(text: string): Dice | undefined {
  const plain = text
    .normalize("NFKC")
    .replaceAll("−", "-")
    .trim()
    .split(/([+-])/)
    .map((part) => part.trim())
    .join("");
  if (NUMBER.test(plain)) return { sign: 1, count: 0, sides: 0, constant: Number(plain) + 0 };
  const match = DICE.exec(plain);
  if (!match) return undefined;
  const count = Number(match[2] || 1);
  const sides = Number(match[3]);
  if (count < 1 || count > LIMITS.diceCount || sides < 1 || sides > LIMITS.diceSides)
    return undefined;
  return { sign: match[1] === "-" ? -1 : 1, count, sides, constant: Number(match[4] ?? 0) + 0 };
}

export function formatDice({ sign, count, sides, constant }: Dice): string {
  if (count === 0) return String(constant);
  const tail = constant === 0 ? "" : constant > 0 ? `+${constant}` : String(constant);
  return `${sign < 0 ? "-" : ""}${count}d${sides}${tail}`;
}

/** As a scenario writes it: a plain number is a number. */
export const amountOf = (dice: Dice) => (dice.count === 0 ? dice.constant : formatDice(dice));

export const negated = (dice: Dice): Dice => ({
  ...dice,
  sign: dice.sign < 0 ? 1 : -1,
  constant: 0 - dice.constant,
});

/** The two losses of a sanity roll such as `1/1d6`. */
export function parseSanity(text: string): { pass: Dice; fail: Dice } | undefined {
  const sides = text.normalize("NFKC").split("/");
  const [pass, fail] = sides.map(parseDice);
  return sides.length === 2 && pass && fail ? { pass, fail } : undefined;
}

/** The amount that the dice give when their faces add up to `sum`. */
export const diceTotal = (dice: Dice, sum: number) =>
  Math.min(dice.sign * sum + dice.constant, dice.cap ?? Infinity);

export function diceRange(dice: Dice): [least: number, most: number] {
  const ends = [diceTotal(dice, dice.count), diceTotal(dice, dice.count * dice.sides)];
  return [Math.min(...ends), Math.max(...ends)];
}

/** The chance of each sum of the faces, from `count` upward. */
export function sumChances({ count, sides }: Dice): number[] {
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const next: number[] = [];
    let window = 0;
    for (let sum = 0; sum < chances.length + sides - 1; sum++) {
      window += (chances[sum] ?? 0) - (chances[sum - sides] ?? 0);
      next.push(Math.max(0, window) / sides);
    }
    chances = next;
  }
  return chances;
}
