/** Problems that need no other record to see. */
import {
  type Action,
  type Investigator,
  type Item,
  inBoth,
  LIMITS,
  type Location,
  MAX_SAN,
  type Npc,
  OPERATIONS,
  type Path,
  type RecordOf,
  type TableName,
  type TaggedEffect,
  VARIABLE_BOUND,
  type Variable,
} from "@casewright/schemas";
import { nameField, writtenName } from "../../prose";
import { parseDice, parseSanity } from "../../rules";
import { MAX_SKILL } from "../../sheet";
import type { Report } from "../diagnostic";
import { quote } from "../messages/message";
import { namedField } from "../messages/names";
import { changeTo, REMOVE } from "../remedy";

export type Sound = { [Table in TableName]: { table: Table; record: RecordOf<Table> } }[TableName];

const DICE_LIMITS = { count: LIMITS.diceCount, sides: LIMITS.diceSides };

export function checkDice(value: string, path: Path, report: Report): void {
  if (!parseDice(value)) report("bad-dice", path, { value, ...DICE_LIMITS });
}

function checkNotBlank(text: string, path: Path, report: Report): void {
  if (text.trim() === "") report("blank-text", path, { field: namedField(path) });
}

export function checkEffect({ kind, value }: TaggedEffect, path: Path, report: Report): void {
  if (kind === "sanity" && !parseSanity(value.sanity)) {
    report("bad-sanity", [...path, kind], { value: value.sanity, ...DICE_LIMITS });
  } else if (kind === "variable") {
    const operations = OPERATIONS.filter((operation) => value.variable[operation] !== undefined);
    if (operations.length !== 1)
      report("bad-operation", [...path, kind], { value: quote(value.variable) });
  } else if (kind === "ask" && value.answers.length === 0) {
    report("no-answer", [...path, "answers"], { value: value.ask });
  } else if (kind === "choice") {
    const labels = new Set<string>();
    value.choice.forEach(({ label }, position) => {
      const at = [...path, kind, position, "label"];
      if (labels.has(label)) report("duplicate-label", at, { value: label });
      else checkNotBlank(label, at, report);
      labels.add(label);
    });
  }
}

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

const NEEDS_SKILL = ["dc", "difficulty", "bonus", "push", "else"] as const;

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
    if (idle) report("check-without-skill", at(idle), { verb, value: namedField([idle]) }, REMOVE);
  });
}

const NAMED_TO_PLAYERS = ["investigators", "locations", "items", "npcs", "facts", "endings"];

export function checkOwnFields({ table, record }: Sound, report: Report): void {
  if (NAMED_TO_PLAYERS.includes(table)) {
    checkNotBlank(writtenName(table, record), [nameField(table)], report);
  }
  if (table === "investigators") checkInvestigator(record, report);
  else if (table === "variables") checkVariable(record, report);
  else if (table === "locations" || table === "items" || table === "npcs") {
    checkActions(record, table === "items", report);
  }
}
