import { type Comparison, type Condition, tagCondition } from "@casewright/schemas";

/** A condition with its several spellings made one, and `not` pushed inward. */
export type Claim =
  | { every: Claim[] }
  | { some: Claim[] }
  /** What `key` stands for lies in the range; for a flag, 0 or 1. */
  | { key: string; low: number; high: number };

const flag = (key: string, on: boolean): Claim => ({ key, low: Number(on), high: Number(on) });

function rangeClaim(key: string, comparison: Comparison, holds: boolean): Claim | undefined {
  const { eq, ne, gt, gte, lt, lte } = comparison;
  if (ne !== undefined || [eq, gt, gte, lt, lte].some((bound) => typeof bound === "object")) {
    return undefined;
  }
  const number = (bound: unknown, otherwise: number) =>
    typeof bound === "number" ? bound : otherwise;
  const low = Math.max(number(eq, -Infinity), number(gte, -Infinity), number(gt, -Infinity) + 1);
  const high = Math.min(number(eq, Infinity), number(lte, Infinity), number(lt, Infinity) - 1);
  if (holds) return { key, low, high };
  const outside = [
    { key, low: -Infinity, high: low - 1 },
    { key, low: high + 1, high: Infinity },
  ];
  return { some: outside.filter((range) => range.low < range.high) };
}

export function claimOf(condition: Condition = { all: [] }, holds = true): Claim {
  const opaque = () => flag(`#${JSON.stringify(condition)}`, holds);
  const series = (parts: Condition[], needsAll: boolean): Claim => {
    const claims = parts.map((part) => claimOf(part, holds));
    return needsAll === holds ? { every: claims } : { some: claims };
  };
  const tagged = tagCondition(condition);
  switch (tagged?.kind) {
    case "mark":
      return flag(tagged.value, holds);
    case "all":
      return series(tagged.value.all, true);
    case "any":
      return series(tagged.value.any, false);
    case "not":
      return claimOf(tagged.value.not, !holds);
    case "switch":
      return flag(tagged.value.switch, (tagged.value.on ?? true) === holds);
    case "event":
      return flag(
        `${tagged.value.event}:${tagged.value.slot}`,
        (tagged.value.on ?? true) === holds,
      );
    case "variable":
      return rangeClaim(tagged.value.variable.id, tagged.value.variable, holds) ?? opaque();
    case "clock":
      return rangeClaim(tagged.value.clock.id, tagged.value.clock, holds) ?? opaque();
    case "resource": {
      const { resource } = tagged.value;
      return rangeClaim(`#${resource.id} ${resource.who}`, resource, holds) ?? opaque();
    }
    default:
      return opaque();
  }
}

const MOST_STEPS = 2000;

/** True only if `then` is sure to hold whenever `given` does. It gives up on what is not plain. */
export function implies(given: Claim, then: Claim): boolean {
  let steps = 0;
  const follows = (from: Claim, to: Claim): boolean => {
    if (++steps > MOST_STEPS) return false;
    if ("every" in to) return to.every.every((part) => follows(from, part));
    if ("some" in from) return from.some.every((part) => follows(part, to));
    if ("some" in to && to.some.some((part) => follows(from, part))) return true;
    if ("every" in from) return from.every.some((part) => follows(part, to));
    return "key" in to && from.key === to.key && from.low >= to.low && from.high <= to.high;
  };
  return follows(given, then);
}
