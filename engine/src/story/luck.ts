/**
 * The rolls that stand earlier on every way to a deed: those that open its door, its box or its page.
 * Goals spread from the start, and a roll is made only once nothing more comes without one. Order and
 * counts are ignored, so what hangs on those is left to the solver.
 */
import {
  type Address,
  CHECK_RESULT_WORDS,
  COMPARATORS,
  type Comparison,
  type Condition,
  INVENTORY,
  type Scenario,
  tagCondition,
} from "@casewright/schemas";
import { addTo } from "../collections";
import { fieldsOf, findRecord, isObject, listOf, recordAt, rowsOf, valueAt } from "../draft";
import {
  awaitedFacts,
  type Goal,
  goalFor,
  lackOf,
  mergeOutcomes,
  type Obstacles,
  obstaclesTo,
  type Roll,
} from "./deeds";
import type { Tracer } from "./trace";

interface Way extends Obstacles {
  goal: Goal;
}

/** Undefined for what is not within reach. */
type Cost = readonly Roll[] | undefined;

const TESTS = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  gt: (a, b) => a > b,
  gte: (a, b) => a >= b,
  lt: (a, b) => a < b,
  lte: (a, b) => a <= b,
} satisfies Record<string, (a: number, b: number) => boolean>;

const satisfies = (value: number, comparison: Partial<Comparison>) =>
  COMPARATORS.every(
    (key) => typeof comparison[key] !== "number" || TESTS[key](value, comparison[key]),
  );

function atLeast(count: number, costs: Cost[]): Cost {
  const met = costs.filter((cost) => cost !== undefined).sort((a, b) => a.length - b.length);
  // Only the nearest few are worth naming.
  return met.length < count ? undefined : [...new Set(met.slice(0, count).flat())].slice(-3);
}

/** What holds at the start, and what settling brings about by itself. */
function* waysWithoutDeeds(scenario: Scenario, { holders }: Tracer): Generator<Way> {
  const way = (goal: Goal, ...conditions: (Condition | undefined)[]): Way => {
    return { goal, conditions: conditions.filter((part) => part !== undefined), rolls: [] };
  };
  const rows = <Table extends "items" | "npcs" | "switches" | "beats" | "pages" | "locations">(
    table: Table,
  ) => rowsOf(scenario, table).filter((record) => isObject(record));
  yield way(`${scenario.start}:here`);
  for (const { id, region, travel } of rows("locations"))
    if (travel !== undefined) yield way(`${region}:here`, `${id}:here`);
  for (const { id, on } of rows("switches")) if (on) yield way(id);
  for (const { id, states } of [...rows("items"), ...rows("npcs")]) {
    for (const word of listOf(states)) yield way(`${id}:${word}`);
    const holder = holders.get(id);
    const table = findRecord(scenario, holder ?? "")?.table;
    if (holder === INVENTORY) yield way(`${id}:held`);
    if (table === "locations") yield way(`${id}:here`, `${holder}:here`);
    if (table === "items") yield way(`${id}:here`, `${holder}:here`, `${holder}:open`);
    yield way(`${id}:here`, `${id}:held`);
  }
  for (const { event, when, at } of rows("pages")) {
    const person = valueAt(findRecord(scenario, event)?.record, ["npc"]);
    if (person && at) yield way(`${person}:here`, when, `${at}:here`);
  }
  for (const beat of rows("beats")) {
    const { id, status, ready, done, fail } = beat;
    const facts = awaitedFacts(beat).filter(
      (mark) => findRecord(scenario, mark)?.table === "facts",
    );
    if (status) yield way(`${id}:${status}`);
    if (!status || ready) yield way(`${id}:available`, ready);
    if (done || facts.length > 0) yield way(`${id}:done`, `${id}:available`, done, ...facts);
    if (fail) yield way(`${id}:failed`, `${id}:available`, fail);
  }
}

export function* earlierRolls(scenario: Scenario, tracer: Tracer) {
  /** What must hold for a record's effects to run at all. */
  function approach(at: Address): Condition[] {
    const id = recordAt(scenario, at)?.id;
    if (at.table === "procedures") return [`${id}:called`];
    if (at.table === "beats") return [`${id}:done`];
    const host = tracer.hostOf(at);
    return host === undefined ? [] : [`${host}:here`];
  }

  const ways = [...waysWithoutDeeds(scenario, tracer)];
  const atStart = new Set(ways.flatMap(({ goal, conditions }) => (conditions.length ? [] : goal)));
  /** By variable, the numbers that effects set it to. Each is a goal of its own. */
  const settings = new Map<string, number[]>();
  for (const [goal, deeds] of tracer.deeds) {
    yield;
    const each = deeds.map((at) => ({ at, ...obstaclesTo(scenario, at) }));
    const isVariable = findRecord(scenario, goal)?.table === "variables";
    for (const { at, conditions, rolls } of isVariable ? each : mergeOutcomes(each)) {
      const value = isVariable && valueAt(recordAt(scenario, at), [...at.path.slice(0, -1), "set"]);
      if (typeof value === "number") addTo(settings, goal, value);
      const reached = typeof value === "number" ? `${goal} = ${value}` : goal;
      ways.push({ goal: reached, conditions: [...approach(at), ...conditions], rolls });
    }
  }

  const costs = new Map<Goal, readonly Roll[]>();
  /** `missing` gains each goal that was asked for in vain. */
  function costOf(condition: Condition, wanted: boolean, missing: Goal[]): Cost {
    const of = (goal: Goal) => costs.get(goal) ?? void missing.push(goal);
    const flag = (mark: string, on = true) =>
      on === wanted
        ? of(mark.replace(/:visited$/, ":here"))
        : atStart.has(mark) && !/:(here|available)$/.test(mark)
          ? of(lackOf(mark))
          : [];
    const some = (count: number, parts: readonly Condition[]) =>
      atLeast(
        wanted ? count : parts.length - count + 1,
        parts.map((part) => costOf(part, wanted, missing)),
      );
    const tagged = tagCondition(condition);
    if (!tagged) return [];
    const { kind, value } = tagged;
    if (kind === "mark") {
      const goal = goalFor(scenario, value);
      const isChosen =
        goal === "pc:acting" || findRecord(scenario, goal)?.table === "investigators";
      return isChosen ? [] : flag(goal);
    }
    if (kind === "anyone") return costOf(value.anyone, wanted, missing);
    if (kind === "switch") return flag(String(value.switch), value.on !== false);
    if (kind === "event") return flag(`${value.event}:${value.slot}`, value.on !== false);
    if (kind === "not") return costOf(value.not, !wanted, missing);
    if (kind === "all") return some(listOf(value.all).length, listOf(value.all));
    if (kind === "any") return some(1, listOf(value.any));
    if (kind === "at_least") return some(value.at_least, listOf(value.of));
    if (kind === "check" && wanted) {
      const { skill = "", result = "success" } = fieldsOf(value.check);
      return [
        { check: { skill }, passes: !["failure", "fumble"].includes(CHECK_RESULT_WORDS[result]) },
      ];
    }
    if (kind !== "variable") return [];
    const { id = "" } = fieldsOf(value.variable);
    const first = Number(valueAt(findRecord(scenario, id)?.record, ["value"]) ?? 0);
    const fits = (number: number) => satisfies(number, fieldsOf(value.variable)) === wanted;
    if (id === scenario.clock || fits(first)) return [];
    const set = (settings.get(id) ?? []).filter(fits).map((number) => `${id} = ${number}`);
    return atLeast(1, [id, ...set].map(of));
  }

  const waiting = new Map<Goal, Set<Way>>();
  const rolled: { goal: Goal; cost: readonly Roll[] }[] = [];
  let nextRoll = 0;
  const reach = (goal: Goal, cost: readonly Roll[]) => {
    if (costs.has(goal)) return;
    costs.set(goal, cost);
    for (const way of waiting.get(goal) ?? []) ways.push(way);
  };
  while (ways.length > 0 || nextRoll < rolled.length) {
    yield;
    const way = ways.pop();
    if (!way) {
      const { goal, cost } = rolled[nextRoll++] as (typeof rolled)[number];
      reach(goal, cost);
    } else if (!costs.has(way.goal)) {
      const missing: Goal[] = [];
      const cost = costOf({ all: way.conditions }, true, missing);
      if (cost?.length === 0 && way.rolls.length === 0) reach(way.goal, cost);
      else if (cost) rolled.push({ goal: way.goal, cost: way.rolls.length > 0 ? way.rolls : cost });
      for (const goal of missing) waiting.set(goal, (waiting.get(goal) ?? new Set<Way>()).add(way));
    }
  }
  return (at: Address, conditions: Condition[]) =>
    costOf({ all: [...approach(at), ...conditions] }, true, []) ?? [];
}
