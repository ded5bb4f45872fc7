import {
  type BeatStatus,
  CHECK_RESULT_WORDS,
  COMPARATORS,
  type Comparator,
  type Comparison,
  type Condition,
  type Description,
  HERE,
  PLAYER,
  tagCondition,
} from "@casewright/schemas";
import { minutesOf, parseMark, roundTheDay } from "../format";
import { skillKey } from "../rules";
import {
  all,
  any,
  atLeast,
  between,
  compare,
  constant,
  equals,
  FALSE,
  not,
  ranksMeeting,
  TRUE,
} from "./logic";
import type { Guarded, Member, Test, Wording } from "./parts";
import { asMember, isFallen, isUp, memberNamed, ofActor } from "./party";
import { known, type Symbols } from "./program";
import { ratingOf } from "./ratings";
import { BEAT_STATUSES, HELD, LOCATION, RANKED_OUTCOMES } from "./slots";
import { placeNumber } from "./symbols";

export const CHECK_RANGE = { max: RANKED_OUTCOMES.length - 1 };

export const variableSlot = ({ slots }: Symbols, id: string) =>
  known(slots.find("variable", id), id);

export const fighterNamed = ({ fighters }: Symbols, id: string) => known(fighters.get(id), id);

/** The clock's slot, and what it holds, round the day, at that time of day. */
export function onTheClock(symbols: Symbols, time: string) {
  const { clock = "a clock", clock_start } = symbols.scenario;
  const minute = roundTheDay(minutesOf(time) - minutesOf(clock_start));
  return { slot: variableSlot(symbols, clock), minute };
}

/** Only a condition from outside, such as a walkthrough's, is ever judged after the last member is out. */
const standing = ({ slots }: Symbols, member: Member) =>
  slots.isSealed ? isUp(member) : member.stands;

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
    case "resource": {
      const { who, id } = value.resource;
      const holds = (slot: number) => slotComparison(symbols, slot, value.resource);
      if (who !== undefined) return holds(fighterNamed(symbols, who).hp);
      return ofActor(symbols, (member) => holds(member[id]));
    }
    case "skill":
      return ofActor(symbols, (member) => skillComparison(symbols, member, value.skill));
    case "at": {
      const { who, is } = value.at;
      const slot = who === PLAYER ? LOCATION : known(symbols.things.get(who), who).slot;
      return is === HERE ? { op: "beside", slot } : equals(slot, placeNumber(symbols, is));
    }
    case "anyone":
      return any(
        symbols.members.map((member) =>
          all([
            standing(symbols, member),
            compileCondition(asMember(symbols, member), value.anyone),
          ]),
        ),
      );
    case "fallen":
      return any(
        symbols.members.map((member) => all([not(standing(symbols, member)), isFallen(member)])),
      );
    case "hours": {
      const [from = "", to] = value.hours;
      const { slot, minute } = onTheClock(symbols, from);
      const length = roundTheDay(minutesOf(to) - minutesOf(from));
      return length === 0 ? FALSE : { op: "hours", slot, from: minute, length };
    }
    case "check": {
      const key = skillKey(value.check.skill);
      symbols.skills.add(key);
      const slot = symbols.slots.mention("check", key, "", CHECK_RANGE);
      const ranks = ranksMeeting(CHECK_RESULT_WORDS[value.check.result]);
      return slot === undefined ? FALSE : between(slot, ...ranks);
    }
  }
}

export const compileWhen = (symbols: Symbols, condition: Condition | undefined) =>
  condition === undefined ? TRUE : compileCondition(symbols, condition);

export const compileNeed = (symbols: Symbols, need: Condition[] = []) =>
  compileCondition(symbols, { all: need });

export const compileGuard = (
  symbols: Symbols,
  {
    need,
    refusal,
    refusal_when,
  }: { need?: Condition[]; refusal?: string; refusal_when?: Condition },
): Guarded => ({
  need: compileNeed(symbols, need),
  refusal,
  ...(refusal_when !== undefined && { refusalWhen: compileCondition(symbols, refusal_when) }),
});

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
  if (id === PLAYER) return ofActor(symbols, (member) => memberTest(symbols, member, word));
  if (table === "investigators") {
    const member = memberNamed(symbols, id);
    return member ? memberTest(symbols, member, word) : FALSE;
  }
  if (word === undefined) return flagTest(slots.mention(table === "facts" ? "fact" : "switch", id));
  if (table === "events") return flagTest(slots.mention("self_switch", id, word));
  if (table === "beats") {
    return equals(known(slots.find("beat", id), id), BEAT_STATUSES.indexOf(word as BeatStatus));
  }
  const room = symbols.rooms.get(id);
  if (room) return word === HERE ? equals(LOCATION, room.place) : equals(room.visited, 1);
  const thing = known(symbols.things.get(id), mark);
  if (word === HERE)
    return { op: "reach", thing, ...(symbols.actor && { actor: symbols.actor.index }) };
  if (word === "down" && symbols.fighters.has(id)) return equals(fighterNamed(symbols, id).hp, 0);
  if (word === "held" && thing.kind === "item") return equals(thing.slot, HELD);
  return flagTest(slots.mention("state", id, word));
}

function memberTest(symbols: Symbols, member: Member, word: string | undefined): Test {
  // In format 1 the one who is played stays so after death.
  if (word === undefined)
    return symbols.scenario.format > 1 ? standing(symbols, member) : member.stands;
  if (word === "acting") return symbols.actor ? constant(symbols.actor === member) : member.acting;
  return flagTest(symbols.slots.mention("state", member.record.id, word));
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

function skillComparison(symbols: Symbols, member: Member, comparison: Comparison): Test {
  symbols.skills.add(skillKey(comparison.id));
  const { value, changing } = ratingOf(symbols, member, comparison.id);
  if (changing !== undefined) return slotComparison(symbols, changing, comparison);
  return all(
    boundsOf(comparison).map(({ comparator, bound }) =>
      typeof bound === "number"
        ? constant(compare[comparator](value, bound))
        : againstNumber[mirrored[comparator]](variableSlot(symbols, bound.variable), value),
    ),
  );
}
