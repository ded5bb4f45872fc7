/** How a check or a blow can come out, whatever the position. Bonus dice change only the odds. */
import type { Outcome } from "@casewright/schemas";
import { type OpOf, SHOCK_LOSS } from "../../play";
import { type Op, RANKED_OUTCOMES, type Roll, rankOf, ranksMeeting } from "../../program";
import {
  type BlowResult,
  blowResult,
  type Dice,
  diceRange,
  opposed,
  outcomeChances,
} from "../../rules";
import { OutOfBudget } from "./budget";

const OUTCOMES = RANKED_OUTCOMES.filter((outcome) => outcome !== undefined);
const MOST_TOTALS = 20_000;

const known = new Map<string, Outcome[]>();

/** Of a skill that effects change, more than can really come. */
export function outcomesOf({ varies, skillValue, difficulty, dc }: Roll): Outcome[] {
  if (varies) return OUTCOMES;
  const key = `${skillValue} ${difficulty} ${dc}`;
  const outcomes =
    known.get(key) ??
    outcomeChances({ skillValue, difficulty, dc, bonus: 0 }).map(({ outcome }) => outcome);
  known.set(key, outcomes);
  return outcomes;
}

/** The slots that may be left holding the roll's outcome. */
export const slotsOf = (roll: Roll) => (roll.varies ?? [roll]).flatMap(({ slot }) => slot ?? []);

export function rollsOf(op: Op): Roll[] {
  if (op.op === "blow") return op.defence ? [op.attack, op.defence] : [op.attack];
  return op.op === "check" ? op.rolls : [];
}

/** What a member's outcome can become once any opponent has rolled. */
export function afterOpponent({ against }: OpOf<"check">, roll: Roll, outcome: Outcome): Outcome[] {
  if (!against) return [outcome];
  const own = { outcome, skillValue: roll.varies ? -Infinity : roll.skillValue };
  const results = outcomesOf(against).map((other) =>
    opposed(own, { outcome: other, skillValue: against.skillValue }),
  );
  return [...new Set([outcome, ...results])];
}

/** The `on` lists that follow an outcome. */
export const listsOn = ({ on }: OpOf<"check">, outcome: Outcome) =>
  on.flatMap(({ degree, body }) => {
    const [low, high] = ranksMeeting(degree);
    return rankOf(outcome) >= low && rankOf(outcome) <= high ? [body] : [];
  });

/** Each result of a blow, its list, and whether a member's roll must succeed for it. */
export function resultsOf(op: OpOf<"blow">): { list: Op[]; lucky: boolean }[] {
  const { attack, defence, counter } = op;
  const results = new Set<BlowResult>(
    outcomesOf(attack).flatMap((own) =>
      (defence ? outcomesOf(defence) : [undefined]).map((other) =>
        blowResult(own, other, counter !== undefined),
      ),
    ),
  );
  return [...results].map((result) => ({
    list: result === "miss" ? [] : (op[result] ?? []),
    lucky: result !== "miss" && (result === "counter" ? defence : attack)?.member !== undefined,
  }));
}

export const mostLost = ({ pass, fail }: OpOf<"sanity">) =>
  Math.max(0, diceRange(pass)[1], diceRange(fail)[1]);

export const mayShock = (op: OpOf<"sanity">) => mostLost(op) >= SHOCK_LOSS;

/** Every total that the dice can give, in order. */
export function amountsOf({ terms, constant, cap = Infinity }: Dice): number[] {
  let totals = new Set([constant]);
  for (const { count, sides, times } of terms) {
    if (totals.size * count * sides > MOST_TOTALS) throw new OutOfBudget();
    const next = new Set<number>();
    for (const total of totals)
      for (let sum = count; sum <= count * sides; sum++) next.add(total + sum * times);
    totals = next;
  }
  return [...new Set([...totals].map((total) => Math.min(total, cap)))].sort((a, b) => a - b);
}
