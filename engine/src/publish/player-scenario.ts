/** The part of a scenario that play needs. A field that is not named here never reaches a player's file. */
import {
  COMPARATORS,
  type ConditionKind,
  type EffectKind,
  type GameEvent,
  OPERATIONS,
  type Scenario,
  type TableName,
  tagCondition,
  tagEffect,
} from "@casewright/schemas";
import { isObject } from "../draft";
import { mapGraph, placePositions, savedPosition } from "../map";

type Copy = (value: unknown) => unknown;

/** Copies a value or a list of them. Of an object, it copies only the fields named, in their own order. */
function only(plain: string, nested: Record<string, Copy> = {}): Copy {
  const fields = new Map(Object.entries(nested));
  for (const name of plain.split(" ")) if (name) fields.set(name, leaf);
  const copy: Copy = (value) => {
    if (Array.isArray(value)) return value.map(copy);
    if (!isObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).flatMap(([name, inner]) => {
        const copyField = fields.get(name);
        return copyField ? [[name, copyField(inner)]] : [];
      }),
    );
  };
  return copy;
}

const leaf = only("");
/** For text that the format requires, but that only authors and keepers read. */
const blank: Copy = () => "";
const each = (names: readonly string[], copy: Copy) =>
  Object.fromEntries(names.map((name) => [name, copy]));

const condition: Copy = (value) =>
  Array.isArray(value)
    ? value.map(condition)
    : CONDITIONS[tagCondition(value)?.kind ?? "mark"](value);
const effect: Copy = (value) =>
  Array.isArray(value) ? value.map(effect) : EFFECTS[tagEffect(value)?.kind ?? "mark"](value);

const amount = only("variable");
const comparison = only("id", each(COMPARATORS, amount));
const resource = only("", { hp: amount, san: amount });
const branches = { then: effect, else: effect };
const CHECK = "skill dc difficulty secret";
const checkParts = { bonus: only("add", { when: condition }), push: effect };

const CONDITIONS: Record<ConditionKind, Copy> = {
  mark: leaf,
  all: only("", { all: condition }),
  any: only("", { any: condition }),
  not: only("", { not: condition }),
  at_least: only("at_least", { of: condition }),
  switch: only("switch on"),
  event: only("event slot on"),
  variable: only("", { variable: comparison }),
  clock: only("", { clock: comparison }),
  resource: only("", { resource: comparison }),
  skill: only("", { skill: comparison }),
  at: only("", { at: only("who is") }),
  check: only("", { check: only("skill result") }),
};

const EFFECTS: Record<EffectKind, Copy> = {
  mark: leaf,
  unset: only("unset"),
  set_flag: only("set_flag"),
  switch: only("switch on"),
  event: only("event slot on"),
  say: only("say who image"),
  show: only("show"),
  // Emptied rather than dropped: a page with no effects at all could not be acted on.
  note: only("", { note: blank }),
  move: only("", { move: only("who to") }),
  variable: only("", { variable: only("id", each(OPERATIONS, amount)) }),
  resource: only("", { resource }),
  sanity: only("sanity", { shock: effect }),
  if: only("", { if: condition, ...branches }),
  check: only("", { check: only(CHECK, checkParts), ...branches }),
  choice: only("prompt", { choice: only("label refusal", { need: condition, then: effect }) }),
  ask: only("ask answers", branches),
  call: only("call"),
  end: only("end"),
};

const description = only("text", { when: condition });
const actions = only(`id verb refusal once time text take reveals ${CHECK}`, {
  need: condition,
  resource,
  ...checkParts,
  ...branches,
});
const exits = only("to via refusal time", { need: condition, then: effect });

const RECORDS: Record<TableName, Copy> = {
  investigators: only("id name hp san", { skills: (numbers) => ({ ...(numbers as object) }) }),
  locations: only("id title image contents", { description, exits, actions }),
  items: only("id name image at contains takeable states", {
    description,
    when: condition,
    actions,
  }),
  npcs: only("id name image at states", { description, actions }),
  facts: only("id name text image"),
  switches: only("id on", { name: blank }),
  variables: only("id value min max", { name: blank }),
  events: only("id name at npc"),
  pages: only("id event page at image trigger verb time once hold", {
    when: condition,
    description,
    then: effect,
  }),
  procedures: only("id", { name: blank, then: effect }),
  rules: only("id repeat", { when: condition, then: effect }),
  beats: only("id status", {
    title: blank,
    ...each(["ready", "done", "fail"], condition),
    done_then: effect,
  }),
  endings: only("id title text win", { when: condition }),
};

const whole = only("format id title language author intro start clock clock_start time", RECORDS);

/** Players see an event's name only where they can act on it, and it is no person's. */
function withoutWorkingNames({ events = [], pages = [] }: Scenario): GameEvent[] {
  const actedOn = new Set(
    pages
      .filter(({ trigger = "action", then }) => trigger === "action" && then?.length)
      .map(({ event }) => event),
  );
  return events.map((event) =>
    event.npc === undefined && actedOn.has(event.id) ? event : { ...event, name: "" },
  );
}

/** Plays exactly as the scenario does, which must be free of errors. Every location has a position. */
export function playerScenario(scenario: Scenario): Scenario {
  const copy = whole(scenario) as Scenario;
  const graph = mapGraph(scenario);
  const positions = placePositions(graph, (id) => savedPosition(scenario, id));
  const locations = Object.fromEntries(
    positions.map(({ x, y }, place) => [graph.places[place]?.id, { x, y }]),
  );
  return { ...copy, events: withoutWorkingNames(copy), layout: { locations } };
}
