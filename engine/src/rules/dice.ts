import { LIMITS } from "@casewright/schemas";

/** One throw: the sum of `count` dice, `times` over. */
export interface Term {
  count: number;
  sides: number;
  times: number;
  /** It stands for a damage bonus that is not known yet, and throws nothing: see `withBonus`. */
  db?: true;
}

/** An amount with its brackets multiplied out. A plain number has no terms. */
export interface Dice {
  /** As written, but tidied. */
  text: string;
  terms: Term[];
  constant: number;
  /** The total is never more than this. */
  cap?: number;
}

const LONGEST = 200;
const LARGEST = 999_999_999;
const TOKEN = /\d*d\d+|db|\d+|[^ ]/g;

function textOf(terms: Term[], constant: number): string {
  const signed = terms.map(({ count, sides, times, db }) => {
    const factor = Math.abs(times) === 1 ? "" : `*${Math.abs(times)}`;
    return `${times < 0 ? "-" : "+"}${db ? "db" : `${count}d${sides}`}${factor}`;
  });
  if (constant !== 0 || terms.length === 0) signed.push(`${constant < 0 ? "" : "+"}${constant}`);
  return signed.join("").replace(/^\+/, "");
}

export const diceOf = (terms: Term[], constant = 0): Dice => ({
  text: textOf(terms, constant),
  terms,
  // Adding 0 turns −0 into 0.
  constant: constant + 0,
});

const scaled = ({ terms, constant }: Dice, factor: number) =>
  diceOf(
    terms.map((term) => ({ ...term, times: term.times * factor + 0 })),
    constant * factor,
  );

export const negated = (dice: Dice) => scaled(dice, -1);

export const sumOfDice = (...parts: Dice[]) =>
  diceOf(
    parts.flatMap(({ terms }) => terms),
    parts.reduce((sum, { constant }) => sum + constant, 0),
  );

/** Undefined if the text is no sum of numbers, dice and `db`, or is past the limits. */
export function parseDice(written: string): Dice | undefined {
  if (written.length > LONGEST) return undefined;
  const plain = written.normalize("NFKC").toLowerCase().replaceAll("−", "-").replaceAll("×", "*");
  const tokens = (plain.replace(/\s/g, " ").match(TOKEN) ?? []).map((token) =>
    token.replace(/^d(?=\d)/, "1d").replace(/(?<!\d)0+(?=\d)/g, ""),
  );
  let next = 0;
  const take = (pattern: RegExp) => (pattern.test(tokens[next] ?? "") ? tokens[next++] : undefined);

  const atom = (): Dice | undefined => {
    if (take(/^\($/)) {
      const inner = sum();
      return take(/^\)$/) ? inner : undefined;
    }
    if (take(/^db$/)) return diceOf([{ count: 0, sides: 0, times: 1, db: true }]);
    const [count, sides] = take(/^\d/)?.split("d").map(Number) ?? [];
    if (count === undefined || sides === undefined)
      return count === undefined ? count : diceOf([], count);
    const isAllowed =
      count >= 1 && count <= LIMITS.diceCount && sides >= 1 && sides <= LIMITS.diceSides;
    return isAllowed ? diceOf([{ count, sides, times: 1 }]) : undefined;
  };
  const sum = (): Dice | undefined => {
    const parts: Dice[] = [];
    for (let sign = take(/^[+-]$/) ?? "+"; sign; sign = take(/^[+-]$/) ?? "") {
      const part = atom();
      const factor = take(/^\*$/) ? Number(take(/^\d+$/)) : 1;
      if (!part || Number.isNaN(factor)) return undefined;
      parts.push(scaled(part, sign === "-" ? -factor : factor));
    }
    return sumOfDice(...parts);
  };

  const dice = sum();
  if (!dice || next < tokens.length) return undefined;
  const figures = [dice.constant, ...dice.terms.map(({ times }) => times)];
  if (!figures.every((figure) => Math.abs(figure) <= LARGEST)) return undefined;
  return { ...dice, text: tokens.join("").replace(/^\+/, "") };
}

export const formatDice = ({ text }: Dice) => text;

/** As a scenario writes it: a plain number is a number. */
export const amountOf = (dice: Dice) => (dice.terms.length === 0 ? dice.constant : dice.text);

export const usesBonus = ({ terms }: Dice) => terms.some(({ db }) => db);

/** The dice with a damage bonus in place of each `db`. */
export function withBonus(dice: Dice, bonus: Dice): Dice {
  if (!usesBonus(dice)) return dice;
  const parts = dice.terms.map((term) => (term.db ? scaled(bonus, term.times) : diceOf([term])));
  return sumOfDice(...parts, diceOf([], dice.constant));
}

/** The two losses of a sanity roll such as `1/1d6`. */
export function parseSanity(text: string): { pass: Dice; fail: Dice } | undefined {
  const sides = text.normalize("NFKC").split("/");
  const [pass, fail] = sides.map(parseDice);
  return sides.length === 2 && pass && fail ? { pass, fail } : undefined;
}

/** The amount that the dice give. `faces` is asked for the plain sum of each term, from left to right. */
export const diceTotal = (
  { terms, constant, cap = Infinity }: Dice,
  faces: (term: Term) => number,
) =>
  Math.min(
    terms.reduce((total, term) => total + term.times * faces(term), constant),
    cap,
  );

export const diceRange = (dice: Dice): [least: number, most: number] => [
  diceTotal(dice, ({ count, sides, times }) => count * (times < 0 ? sides : 1)),
  diceTotal(dice, ({ count, sides, times }) => count * (times < 0 ? 1 : sides)),
];

/** The chance of each sum of the faces, from `count` upward. */
export function sumChances({ count, sides }: Term): number[] {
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
