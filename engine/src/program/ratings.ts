/** A skill's value is a constant, unless some effect changes that skill. Then each member has a slot for it. */
import {
  type Address,
  type Effect,
  innerLists,
  type Scenario,
  tagEffect,
} from "@casewright/schemas";
import {
  buildOf,
  type Dice,
  damageBonus,
  followersOf,
  skillKey,
  skillValue,
  usesBonus,
  withBonus,
} from "../rules";
import { all, any, between, constant, firstOf, TRUE } from "./logic";
import type { Member, Op, Rating, Test } from "./parts";
import type { Symbols } from "./program";

export const MAX_SKILL = 99;
export const MYTHOS = "克苏鲁神话";

/** The `skillKey` of each skill that an effect changes. */
function changedSkills(scenario: Scenario): Set<string> {
  const {
    locations = [],
    items = [],
    npcs = [],
    pages = [],
    procedures = [],
    rules = [],
  } = scenario;
  const actions = [locations, items, npcs].flat().flatMap((owner) => owner.actions ?? []);
  const exits = locations.flatMap((location) => location.exits ?? []);
  const lists: (readonly Effect[] | undefined)[] = [
    scenario.shock,
    ...[exits, pages, procedures, rules].flat().map(({ then }) => then),
    ...actions.flatMap((each) => [
      each.then,
      each.else,
      each.push,
      ...Object.values(each.on ?? {}),
    ]),
    ...(scenario.beats ?? []).map(({ done_then }) => done_then),
  ];
  const changed = new Set<string>();
  // The list grows as it is walked.
  for (const list of lists) {
    for (const effect of Array.isArray(list) ? list : []) {
      const tagged = tagEffect(effect);
      if (tagged?.kind === "skill") changed.add(skillKey(tagged.value.skill.id));
      else if (tagged?.kind !== "mark")
        lists.push(...innerLists(effect).map(({ effects }) => effects));
    }
  }
  return changed;
}

export function declareSkills({ scenario, members, slots }: Symbols): void {
  for (const key of changedSkills(scenario)) {
    for (const member of members) {
      for (const name of [
        key,
        ...followersOf(member.record, key).map((follower) => follower.key),
      ]) {
        const initial = skillValue(member.record, name);
        const range = { initial, min: Math.min(0, initial), max: Math.max(MAX_SKILL, initial) };
        slots.declare("skill", member.record.id, name, range);
      }
    }
  }
}

export function ratingOf({ slots }: Symbols, { record }: Member, name: string): Rating {
  const changing = slots.find("skill", record.id, skillKey(name));
  return { value: skillValue(record, name), ...(changing !== undefined && { changing }) };
}

/** Whether one value is above the other, or with `orEqual` not below it. */
export function exceeds(left: Rating, right: Rating, orEqual = false): Test {
  const margin = orEqual ? 0 : 1;
  if (left.changing === undefined) {
    return right.changing === undefined
      ? constant(left.value >= right.value + margin)
      : between(right.changing, -Infinity, left.value - margin);
  }
  if (right.changing === undefined) return between(left.changing, right.value + margin, Infinity);
  const comparator = orEqual ? "gte" : "gt";
  return { op: "compare", slot: left.changing, comparator, other: right.changing };
}

/** Each build that a member can come to have, with the test for it. */
function buildsOf(symbols: Symbols, member: Member): Map<number, Test> {
  const [strength, size] = ["力量", "体型"].map((name) => {
    const { value, changing } = ratingOf(symbols, member, name);
    if (changing === undefined) return { values: [value], within: () => TRUE };
    const values = Array.from({ length: symbols.slots.at(changing).max + 1 }, (_, each) => each);
    return { values, within: (low: number, high: number) => between(changing, low, high) };
  }) as [Span, Span];
  const [outer, inner] =
    strength.values.length > size.values.length ? [size, strength] : [strength, size];
  const ways = new Map<number, Test[]>();
  for (const fixed of outer.values) {
    const builds = inner.values.map((value) => buildOf(fixed, value));
    for (let from = 0, to = 0; from < builds.length; from = ++to) {
      while (builds[to + 1] === builds[from]) to++;
      const [build, low, high] = [builds[from], inner.values[from], inner.values[to]] as [
        number,
        number,
        number,
      ];
      ways.set(build, [
        ...(ways.get(build) ?? []),
        all([outer.within(fixed, fixed), inner.within(low, high)]),
      ]);
    }
  }
  return new Map([...ways].map(([build, tests]) => [build, any(tests)]));
}

interface Span {
  values: number[];
  within(low: number, high: number): Test;
}

/** The ops for whichever damage bonus the member has at the time. `fill` puts it in place of `db`. */
export function byBonus(
  symbols: Symbols,
  member: Member,
  at: Address,
  amounts: Dice[],
  ops: (fill: (dice: Dice) => Dice) => Op[],
): Op[] {
  if (!amounts.some(usesBonus)) return ops((dice) => dice);
  const builds = [...buildsOf(symbols, member)];
  return firstOf(
    at,
    builds.map(([build, test], position) => [
      position === builds.length - 1 ? TRUE : test,
      ops((dice) => withBonus(dice, damageBonus(build))),
    ]),
  );
}
