import {
  type BeatStatus,
  CHECK_RESULT_WORDS,
  COMPARATORS,
  type Comparator,
  type Comparison,
  type Condition,
  type Description,
  HERE,
  type Outcome,
  PLAYER,
  tagCondition,
} from "@casewright/schemas";
import { parseMark } from "../format";
import { skillKey, skillValue } from "../rules";
import { all, any, atLeast, between, compare, constant, equals, FALSE, not, TRUE } from "./logic";
import type { Member, Test, Wording } from "./parts";
import { ofActor } from "./party";
import { known, type Symbols } from "./program";
import { BEAT_STATUSES, HELD, LOCATION, RANKED_OUTCOMES } from "./slots";
import { placeNumber } from "./symbols";

export const CHECK_RANGE = { max: RANKED_OUTCOMES.length - 1 };

export const variableSlot = ({ slots }: Symbols, id: string) =>
  known(slots.find("variable", id), id);

export function compileCondition(symbols: Symbols, condition: Condition): Test {
  const each = (conditions: Condition[]) =>
    conditions.map((part) => compileCondition(symbols, part));
  const { kind, value } = known(tagCondition(condition), "a form of condition");
  switch (kind) {
    case "mark":
      return markTest(symbols, value);
    case "all":
      return all(each(value.all));
    case "any":
      return any(each(value.any));
    case "not":
      return not(compileCondition(symbols, value.not));
    case "at_least":
      return atLeast(value.at_least, each(value.of));
    case "switch":
      return flagTest(symbols.slots.mention("switch", value.switch), value.on);
    case "event":
      return flagTest(symbols.slots.mention("self_switch", value.event, value.slot), value.on);
    case "variable":
      return slotComparison(symbols, variableSlot(symbols, value.variable.id), value.variable);
    case "clock":
      return slotComparison(symbols, variableSlot(symbols, value.clock.id), value.clock);
    case "resource":
      return ofActor(symbols, (member) =>
        slotComparison(symbols, member[value.resource.id as "hp"], value.resource),
      );
    case "skill":
      return ofActor(symbols, (member) => skillComparison(symbols, member, value.skill));
    case "at": {
      const { who, is } = value.at;
      const slot = who === PLAYER ? LOCATION : known(symbols.things.get(who), who).slot;
      return is === HERE ? { op: "beside", slot } : equals(slot, placeNumber(symbols, is));
    }
    case "anyone":
    case "fallen":
    case "hours":
      return known<Test>(undefined, kind);
    case "check": {
      const key = skillKey(value.check.skill);
      symbols.skills.add(key);
      const slot = symbols.slots.mention("check", key, "", CHECK_RANGE);
      return slot === undefined ? FALSE : outcomeTest(slot, CHECK_RESULT_WORDS[value.check.result]);
    }
  }
}

export const compileWhen = (symbols: Symbols, condition: Condition | undefined) =>
  condition === undefined ? TRUE : compileCondition(symbols, condition);

export const compileNeed = (symbols: Symbols, need: Condition[] = []) =>
  compileCondition(symbols, { all: need });

export function compileWording(symbols: Symbols, description: Description = []): Wording {
  if (typeof description === "string") return [{ test: TRUE, text: description }];
  return description.map(({ when, text }) => ({ test: compileWhen(symbols, when), text }));
}

const flagTest = (slot: number | undefined, on = true) =>
  slot === undefined ? constant(!on) : equals(slot, on ? 1 : 0);

function markTest(symbols: Symbols, mark: string): Test {
  const { slots } = symbols;
  const { id, word } = parseMark(mark);
  const table = symbols.records.get(id)?.table;
  if (word === undefined) {
    if (table === "investigators")
      return symbols.members.find(({ record }) => record.id === id)?.stands ?? FALSE;
    return flagTest(slots.mention(table === "facts" ? "fact" : "switch", id));
  }
  if (table === "events") return flagTest(slots.mention("self_switch", id, word));
  if (table === "beats") {
    return equals(known(slots.find("beat", id), id), BEAT_STATUSES.indexOf(word as BeatStatus));
  }
  const room = symbols.rooms.get(id);
  if (room) return word === HERE ? equals(LOCATION, room.place) : equals(room.visited, 1);
  const thing = known(symbols.things.get(id), mark);
  if (word === HERE) return { op: "reach", thing };
  if (word === "held" && thing.kind === "item") return equals(thing.slot, HELD);
  return flagTest(slots.mention("state", id, word));
}

function outcomeTest(slot: number, wanted: Outcome): Test {
  const rank = RANKED_OUTCOMES.indexOf(wanted);
  if (wanted === "fumble" || wanted === "failure") return between(slot, 1, rank);
  return between(slot, rank, CHECK_RANGE.max);
}

const againstNumber: Record<Comparator, (slot: number, bound: number) => Test> = {
  eq: equals,
  ne: (slot, bound) => not(equals(slot, bound)),
  gt: (slot, bound) => between(slot, bound + 1, Infinity),
  gte: (slot, bound) => between(slot, bound, Infinity),
  lt: (slot, bound) => between(slot, -Infinity, bound - 1),
  lte: (slot, bound) => between(slot, -Infinity, bound),
};

const mirrored: Record<Comparator, Comparator> = {
  eq: "eq",
  ne: "ne",
  gt: "lt",
  gte: "lte",
  lt: "gt",
  lte: "gte",
};

const boundsOf = (comparison: Comparison) =>
  COMPARATORS.flatMap((comparator) => {
    const bound = comparison[comparator];
    return bound === undefined ? [] : [{ comparator, bound }];
  });

const slotComparison = (symbols: Symbols, slot: number, comparison: Comparison) =>
  all(
    boundsOf(comparison).map(({ comparator, bound }) =>
      typeof bound === "number"
        ? againstNumber[comparator](slot, bound)
        : { op: "compare", slot, comparator, other: variableSlot(symbols, bound.variable) },
    ),
  );

function skillComparison(symbols: Symbols, { record }: Member, comparison: Comparison): Test {
  symbols.skills.add(skillKey(comparison.id));
  const value = skillValue(record, comparison.id);
  return all(
    boundsOf(comparison).map(({ comparator, bound }) =>
      typeof bound === "number"
        ? constant(compare[comparator](value, bound))
        : againstNumber[mirrored[comparator]](variableSlot(symbols, bound.variable), value),
    ),
  );
}
