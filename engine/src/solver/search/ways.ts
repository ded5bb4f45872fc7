/**
 * The ways in which dice can fall, with those that a slice cannot tell apart as one. All the dice of
 * a group check, an opposed check or a blow make one fork, so that they do not multiply.
 */
import type { Outcome } from "@casewright/schemas";
import { entry } from "../../collections";
import type { Rolling } from "../../play";
import { type Roll, rankOf, ranksMeeting } from "../../program";
import {
  blowResult,
  isOk,
  type Odds,
  opposed,
  outcomeChances,
  sumChances,
  type Term,
} from "../../rules";
import type { Slice } from "../model/slice";

/** An outcome's name, a sum of dice or an answer. Unlike a roll, it keeps its meaning as SAN changes. */
export type Pick = string | number;

export interface Option {
  pick: Pick;
  /** Absent where the player decides. */
  chance?: number;
}

/** One d100 that is due. A sanity roll is no one's check. */
export interface Throw {
  odds: Odds;
  roll?: Roll;
}

export interface Way extends Required<Option> {
  /** The plainest dice that lead there, one for each throw. */
  rolls: number[];
  /** Whether a member's skill roll is `ok` among them. */
  lucky: boolean;
  /** The outcome that counts, or of a blow the attacker's. */
  outcome: Outcome;
}

/** The dice so far: whose counts, and what the opponent threw. */
interface Fall extends Omit<Way, "pick"> {
  counted: Throw;
  other?: { outcome: Outcome; skillValue: number };
}

const PLAINEST_FIRST = ["failure", "fumble", "success", "hard", "extreme", "critical"];

/** Adds up the chances of those with the same key. The plainest stands for them: one with no luck in it, if any. */
function merge<Kind extends Omit<Way, "pick">>(all: Kind[], keyOf: (one: Kind) => string): Kind[] {
  const oddity = ({ lucky, outcome }: Kind) => Number(lucky) * 9 + PLAINEST_FIRST.indexOf(outcome);
  const groups = new Map<string, Kind>();
  for (const one of all) {
    const known = groups.get(keyOf(one));
    const plainest = known && oddity(known) <= oddity(one) ? known : one;
    groups.set(keyOf(one), { ...plainest, chance: one.chance + (known?.chance ?? 0) });
  }
  return [...groups.values()];
}

function fallsOf(op: Rolling, throws: Throw[], failing: boolean): Fall[] {
  const sign = op.op === "check" && op.by === "all" ? -1 : 1;
  let falls: (Fall | undefined)[] = [undefined];
  for (const thrown of throws) {
    const isMembers = thrown.roll?.member !== undefined;
    const outcomes = outcomeChances(thrown.odds).filter(
      ({ outcome }) => !(failing && isMembers && isOk(outcome)),
    );
    const after = falls.flatMap((before) =>
      outcomes.map(({ outcome, chance, roll }): Fall => {
        const dice = {
          chance: chance * (before?.chance ?? 1),
          rolls: [...(before?.rolls ?? []), roll],
          lucky: (before?.lucky ?? false) || (isMembers && isOk(outcome)),
        };
        if (before && (op.op === "blow" || !isMembers))
          return { ...before, ...dice, other: { outcome, skillValue: thrown.odds.skillValue } };
        const counts = !before || sign * (rankOf(outcome) - rankOf(before.outcome)) > 0;
        return counts ? { ...dice, outcome, counted: thrown } : { ...before, ...dice };
      }),
    );
    falls = merge(
      after,
      (one) => `${one.counted.roll?.member} ${one.outcome} ${one.other?.outcome}`,
    );
  }
  return falls as Fall[];
}

function waysOf(op: Rolling, throws: Throw[], { slice, failing, anyone }: Sight): Way[] {
  const ways = fallsOf(op, throws, failing).map(({ counted, other, ...fall }) => {
    if (op.op === "blow") {
      const pick = blowResult(fall.outcome, other?.outcome, op.counter !== undefined);
      return { ...fall, pick, likeness: pick };
    }
    const own = { outcome: fall.outcome, skillValue: counted.odds.skillValue };
    const outcome = other ? opposed(own, other) : fall.outcome;
    const who = op.op === "check" && op.by !== "actor" ? ` ${counted.roll?.member}` : "";
    const alike = slice ? likeness(slice, op, outcome, counted.roll) : outcome;
    return { ...fall, outcome, pick: outcome + who, likeness: alike + (anyone ? "" : who) };
  });
  const inView = slice?.parts.has(op) ?? true;
  return merge(ways, (way) => (inView ? way.likeness : ""));
}

function likeness(slice: Slice, op: Rolling, outcome: Outcome, roll: Roll | undefined): string {
  const fumble = outcome === "fumble" && (op.op !== "check" || op.push !== undefined);
  const remembered = roll?.slot === undefined ? 0 : slice.canon(roll.slot, rankOf(outcome));
  const degrees = (op.op === "check" ? op.on : []).map(({ degree }) => {
    const [low, high] = ranksMeeting(degree);
    return rankOf(outcome) >= low && rankOf(outcome) <= high;
  });
  return `${isOk(outcome)} ${fumble} ${remembered} ${degrees}`;
}

interface Sight {
  slice: Slice | undefined;
  /** No member's roll is `ok`. */
  failing: boolean;
  /** It does not matter whose roll counts. */
  anyone: boolean;
}

const knownWays = new WeakMap<object, Map<Rolling, Map<string, Way[]>>>();

/** Of one op's throws, only who makes them, the skill and the bonus vary. */
export function recallWays(op: Rolling, throws: Throw[], sight: Sight): Way[] {
  const byOp = entry(knownWays, sight.slice ?? op, () => new Map());
  let key = `${sight.failing}${sight.anyone}`;
  for (const { odds, roll } of throws)
    key += ` ${roll?.member},${roll?.slot},${odds.skillValue},${odds.bonus}`;
  const byThrows = entry(byOp, op, () => new Map<string, Way[]>());
  return entry(byThrows, key, () => waysOf(op, throws, sight));
}

const FEW_SUMS = 6;
const knownSums = new Map<number, Record<"all" | "few" | "least" | "middle" | "most", Option[]>>();

/** Every sum of the faces, a few of them, and single ones that stand for all. */
export function sumsOf(term: Term) {
  return entry(knownSums, term.count * 2 ** 32 + term.sides, () => {
    const all = sumChances(term).map((chance, above) => ({ pick: term.count + above, chance }));
    const only = (at: number) => [{ pick: term.count + at, chance: 1 }];
    const last = all.length - 1;
    const few = all.filter((_, at) => last < FEW_SUMS || [0, last >> 1, last].includes(at));
    return { all, few, least: only(0), middle: only(last >> 1), most: only(last) };
  });
}

/** A lot has one way for each row, however heavy. */
export function lotsOf(weights: number[]): Option[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let last = 0;
  return weights.map((weight) => {
    last += weight;
    return { pick: last, chance: weight / total };
  });
}
