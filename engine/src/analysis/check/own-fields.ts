/** Problems that need no other record to see. */
import {
  type Action,
  type Head,
  type Investigator,
  type Item,
  inBoth,
  type Location,
  MAX_SAN,
  type Npc,
  type RecordOf,
  type TableName,
  VARIABLE_BOUND,
  type Variable,
} from "@casewright/schemas";
import { nameField, writtenName } from "../../prose";
import { MAX_SKILL } from "../../sheet";
import type { Report } from "../diagnostic";
import { namedField } from "../messages/names";
import { changeTo, REMOVE } from "../remedy";
import { checkNeeds, checkNotBlank, checkRefusal, checkResource, checkSanity } from "./own-logic";

export type Sound =
  | { [Table in TableName]: { table: Table; record: RecordOf<Table> } }[TableName]
  | { table: "head"; record: Head };

function checkRange(field: string, value: number, min: number, max: number, report: Report): void {
  if (value >= min && value <= max) return;
  const nearest = min <= max && changeTo(value < min ? min : max);
  report("out-of-range", [field], { field: namedField([field]), value, min, max }, nearest);
}

function checkInvestigator({ hp, san, skills = {} }: Investigator, report: Report): void {
  for (const [skill, value] of Object.entries(skills)) {
    if (value < 0 || value > MAX_SKILL) report("odd-skill", ["skills", skill], { skill, value });
  }
  checkRange("hp", hp, 1, Math.max(hp, VARIABLE_BOUND), report);
  checkRange("san", san, 1, MAX_SAN, report);
}

function checkVariable(variable: Variable, report: Report): void {
  const { value = 0, min = -VARIABLE_BOUND, max = VARIABLE_BOUND } = variable;
  checkRange("value", value, min, max, report);
}

const NEEDS_SKILL = ["dc", "difficulty", "bonus", "push", "else", "by", "against", "on"] as const;

const DEGREES = { zh: "按成功等级的效果", en: "effects by degree", written: "on" };

const saysSomething = (value: Action[keyof Action]) =>
  Array.isArray(value) ? value.length > 0 : value !== undefined;

function checkActions(owner: Location | Item | Npc, isItem: boolean, report: Report): void {
  const { actions } = owner;
  if (!actions) return;
  const name = "title" in owner ? owner.title : owner.name;
  const takeable = isItem && (owner as Item).takeable;
  const ids = new Set(takeable && !actions.some(({ take }) => take) ? ["take"] : []);
  const written = new Set(actions.map(({ id, verb }) => id ?? verb));
  actions.forEach((action, position) => {
    const { verb, id = verb } = action;
    const at = (field: string) => ["actions", position, field];
    if (ids.has(id)) {
      let free = `${id}_${position + 1}`;
      while (written.has(free)) free += "_";
      const label = { zh: "换一个编号", en: "Give it a new id" };
      const field = action.id === undefined ? "verb" : "id";
      report(
        "duplicate-action",
        at(field),
        { value: { ...inBoth(() => verb), written: id } },
        { kind: "set", path: at("id"), value: free, label },
      );
    }
    ids.add(id);
    checkRefusal(action, ["actions", position], report);
    checkResource(action.resource, at("resource"), report);
    checkNotBlank(verb, at("verb"), report);
    if (action.take && !takeable) {
      const label = { zh: "设为可拿取", en: "Make it takeable" };
      const allow = isItem && ({ kind: "set", path: ["takeable"], value: true, label } as const);
      report(
        "not-takeable",
        at("take"),
        { verb, value: { ...inBoth(() => name), written: owner.id } },
        allow,
        REMOVE,
      );
    }
    const idle =
      action.skill === undefined && NEEDS_SKILL.find((key) => saysSomething(action[key]));
    if (idle)
      report(
        "check-without-skill",
        at(idle),
        { verb, value: idle === "on" ? DEGREES : namedField([idle]) },
        REMOVE,
      );
  });
}

function checkLocation(location: Location, report: Report): void {
  const { title, exits = [], region, travel } = location;
  for (const [position, exit] of exits.entries()) checkRefusal(exit, ["exits", position], report);
  checkNeeds(location, ["closed", "travel"], [], report);
  if (travel !== undefined && region === undefined)
    report("travel-without-region", ["travel"], { value: title }, REMOVE);
}

function checkPerson(person: Npc, report: Report): void {
  if (person.sanity !== undefined) checkSanity(person.sanity, ["sanity"], report);
  if (person.attacks?.length) checkNeeds(person, ["attacks", "hp"], [], report);
  if (person.armor) checkNeeds(person, ["armor", "hp"], [], report);
}

function checkHead({ party }: Head, report: Report): void {
  if (party && party.min > party.max)
    report("bad-party", ["party", "max"], { min: party.min, max: party.max }, changeTo(party.min));
}

const NAMED_TO_PLAYERS = [
  "investigators",
  "locations",
  "regions",
  "items",
  "npcs",
  "facts",
  "endings",
];

export function checkOwnFields({ table, record }: Sound, report: Report): void {
  if (NAMED_TO_PLAYERS.includes(table)) {
    checkNotBlank(writtenName(table, record), [nameField(table)], report);
  }
  if (table === "locations") checkLocation(record, report);
  else if (table === "npcs") checkPerson(record, report);
  if (table === "head") checkHead(record, report);
  else if (table === "rules" && record.when === undefined && record.daily === undefined) {
    const expected = { zh: "一个条件，或每天的时刻", en: "a condition, or a time of day" };
    report("missing-field", ["when"], { field: namedField(["when"]), expected });
  } else if (table === "investigators") checkInvestigator(record, report);
  else if (table === "variables") checkVariable(record, report);
  else if (table === "locations" || table === "items" || table === "npcs") {
    checkActions(record, table === "items", report);
  }
}
