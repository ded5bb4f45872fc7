/** When, by the clock, a condition can hold, as far as that can be read off it. It is safe on drafts. */
import {
  type Address,
  type Condition,
  type Rule,
  type Scenario,
  tagCondition,
  tagEffect,
} from "@casewright/schemas";
import { fieldsOf, findRecord, isObject, listOf, rowsOf, valueAt } from "../draft";
import { DAY, minutesOf, roundTheDay } from "../format";

/** One way for a condition to hold. */
export interface Timing {
  /** Values of the clock: from the first up to but not including the second. */
  from: number;
  until: number;
  /** Minutes from midnight, likewise, on every day. */
  hours?: [from: number, until: number];
  /** It asks for more than the time. */
  conditional: boolean;
}

const ALWAYS: Timing = { from: -Infinity, until: Infinity, conditional: false };
const UNTIMED: Timing = { ...ALWAYS, conditional: true };
const MOST_WAYS = 16;

export const isTimed = ({ from, until, hours }: Timing) =>
  hours !== undefined || Number.isFinite(from) || Number.isFinite(until);

const both = (a: Timing, b: Timing): Timing => ({
  from: Math.max(a.from, b.from),
  until: Math.min(a.until, b.until),
  hours: a.hours ?? b.hours,
  conditional: a.conditional || b.conditional || (!!a.hours && !!b.hours),
});

function span(comparison: Record<string, unknown>, holds: boolean): Timing[] {
  const { eq, ne, gt, gte, lt, lte } = comparison;
  if (ne !== undefined || [eq, gt, gte, lt, lte].some(isObject)) return [UNTIMED];
  const bound = (value: unknown, shift = 0) => (typeof value === "number" ? [value + shift] : []);
  const from = Math.max(...bound(eq), ...bound(gte), ...bound(gt, 1));
  const until = Math.min(...bound(eq, 1), ...bound(lte, 1), ...bound(lt));
  if (holds) return [{ ...ALWAYS, from, until }];
  const outside = [
    { ...ALWAYS, until: from },
    { ...ALWAYS, from: until },
  ];
  return outside.filter(({ from, until }) => from < until);
}

export const minuteOfDay = (time: unknown) => roundTheDay(minutesOf(String(time ?? "0:00")));

export function timingsOf(scenario: Scenario, condition?: Condition, holds = true): Timing[] {
  const series = (parts: readonly Condition[], needsAll: boolean) => {
    const each = parts.map((part) => timingsOf(scenario, part, holds));
    const few = (ways: Timing[]) =>
      ways.length > MOST_WAYS ||
      (ways.length > 1 && ways.every((way) => way.conditional && !isTimed(way)))
        ? [UNTIMED]
        : ways;
    return needsAll === holds
      ? each.reduce((so, next) => few(so.flatMap((a) => next.map((b) => both(a, b)))), [ALWAYS])
      : few(each.flat());
  };
  if (condition === undefined) return [ALWAYS];
  const tagged = tagCondition(condition);
  if (!tagged) return [UNTIMED];
  const { kind, value } = tagged;
  if (kind === "all") return series(listOf(value.all), true);
  if (kind === "any") return series(listOf(value.any), false);
  if (kind === "not") return timingsOf(scenario, value.not, !holds);
  if (kind === "hours") {
    const [from = 0, until = 0] = listOf(value.hours).map(minuteOfDay);
    if (from === until) return holds ? [] : [ALWAYS];
    return [{ ...ALWAYS, hours: holds ? [from, until] : [until, from] }];
  }
  const comparison = kind === "clock" ? value.clock : kind === "variable" && value.variable;
  return isObject(comparison) && comparison.id === scenario.clock
    ? span(comparison, holds)
    : [UNTIMED];
}

/** The clock's value when the game begins. */
export function firstMinute(scenario: Scenario): number {
  const value = valueAt(findRecord(scenario, scenario.clock ?? "")?.record, ["value"]);
  return typeof value === "number" ? value : 0;
}

/** A `daily` rule is due as the clock reaches its time, which standing there at the start is not. */
export function timingsOfRule(scenario: Scenario, { when, daily }: Partial<Rule>): Timing[] {
  const ways = timingsOf(scenario, when);
  if (daily === undefined) return ways;
  const at = minuteOfDay(daily);
  const from = firstMinute(scenario) + 1;
  return ways.map((way) => both({ ...ALWAYS, from, hours: [at, roundTheDay(at + 1)] }, way));
}

/** The first stretch of the clock, from `now` on, in which it holds. */
export function nextStretch(scenario: Scenario, timing: Timing, now: number) {
  let from = Math.max(timing.from, now);
  let { until } = timing;
  if (timing.hours) {
    const [opens, closes] = timing.hours;
    const since = roundTheDay(minuteOfDay(scenario.clock_start) + from - opens);
    const length = roundTheDay(closes - opens);
    until = Math.min(until, from - since + length + (since < length ? 0 : DAY));
    if (since >= length) from += DAY - since;
  }
  return from < until ? { from, until } : undefined;
}

/** The time at which the game ends whatever the party has done, and the ending or rule that ends it. */
export function deadlineOf(scenario: Scenario): { time: number; at: Address } | undefined {
  if (scenario.clock === undefined) return undefined;
  const start = firstMinute(scenario);
  let first: ReturnType<typeof deadlineOf>;
  const weigh = (table: "endings" | "rules", index: number, ways: Timing[], isDaily = false) => {
    for (const way of ways) {
      // A long command can step over a window, but not over a `daily`.
      if (way.conditional || way.until < Infinity || (way.hours && !isDaily)) continue;
      const time = nextStretch(scenario, way, start)?.from ?? Infinity;
      if (time < (first?.time ?? Infinity)) first = { time, at: { table, index, path: [] } };
    }
  };
  rowsOf(scenario, "endings").forEach((ending, index) => {
    if (ending?.when) weigh("endings", index, timingsOf(scenario, ending.when));
  });
  rowsOf(scenario, "rules").forEach((row, index) => {
    const rule = fieldsOf(row);
    const ends = listOf(rule.then).some((effect) => tagEffect(effect)?.kind === "end");
    if (ends && (rule.when ?? rule.daily))
      weigh("rules", index, timingsOfRule(scenario, rule), rule.daily !== undefined);
  });
  return first;
}
