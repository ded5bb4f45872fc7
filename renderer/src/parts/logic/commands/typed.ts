/** Text as commands. Typing, pasting and leaving a line all read it here. */
import {
  describeCheck,
  describeEffect,
  kindName,
  OUTCOME_NAMES,
  plainText,
  writtenName,
} from "@casewright/engine/prose";
import { standardSkill } from "@casewright/engine/rules";
import {
  type Check,
  DEGREES,
  type Effect,
  type EffectForms,
  type TableName,
} from "@casewright/schemas";
import {
  asOneStep,
  createNamed,
  getProject,
  getVoice,
  tableOf,
  textField,
} from "../../../workbench";
import { passagesOf } from "../../fields";
import { type Choice, scorer } from "../../pickers";
import { besideVerbs } from "../composer/phrases";
import { creationLabel, openings, type Suggestion } from "../composer/suggestions";
import { parseDialogue, speakersOf, unknownSpeakers } from "../dialogue";
import { t } from "../messages";
import { bareLine, LONGEST, type Vocabulary, vocabulary } from "../vocabulary";
import { commandRecipes } from "./forms";
import { readCheck, shorthandCommand } from "./shorthand";

const create = (table: TableName, name: string) =>
  createNamed(creationLabel(table, name), table, name);

function speakers() {
  const project = getProject();
  const people = tableOf(project, "npcs").flatMap((person) => {
    const id = textField(person, "id");
    return id === undefined ? [] : { id, name: writtenName("npcs", person) };
  });
  const players = tableOf(project, "investigators").map((row) => writtenName("investigators", row));
  return speakersOf(people, players);
}

/** A verb beside a record's whole name, as in `获得铁锹`. `获得线索：…` also makes the record. */
function namedCommand(text: string, known: Vocabulary): Effect | undefined {
  const line = bareLine(text);
  const readings = commandRecipes(known.event).flatMap(({ label, verbs, asks, opens, make }) => {
    const [ask, second] = asks ?? [];
    if (typeof ask !== "object" || second || opens) return [];
    const words = [label.zh, label.en, ...(verbs?.split("|") ?? [])];
    return ask.tables.map((table) => ({ table, words, make }));
  });
  const unquoted = (name: string) => name.replace(/^[\s:「“【"]+|[」”】"]+$/g, "");
  for (const { table, words, make } of readings) {
    for (const name of besideVerbs(line, words)) {
      const id = known.find(table, unquoted(name));
      if (id !== undefined) return make(id, "");
    }
  }
  const [, verb = "", name = ""] = /^([^:「“【]+?) ?([:「“【].{1,30})$/.exec(line) ?? [];
  const made = readings.find(
    ({ table, words }) => words.includes(verb) && verb.endsWith(kindName(table, "zh")),
  );
  return made && unquoted(name) ? made.make(known.make(made.table, unquoted(name)), "") : undefined;
}

/** `成功：…` after a check, or with its skills in front. */
const OUTCOME =
  /^[\s>*◆●·-]*(?:若|如果)?(.{0,30}?) ?(成功|失败|success|failure)[时则后]? ?[:：]\s*(\S.*)$/i;

const DEGREE =
  /^[\s>*◆●·-]*(?:若|如果)?(困难成功|极难成功|大成功|大失败|hard|extreme|critical|fumble)[时则后]? ?[:：]\s*(\S.*)$/i;

function readCommands(text: string, known: Vocabulary): Effect[] {
  const speakerOf = speakers();
  const read = (line: string) => {
    const command = shorthandCommand(line, known) ?? namedCommand(line, known);
    return command ? [command] : parseDialogue(line, speakerOf);
  };
  const commands: Effect[] = [];
  let roll: EffectForms["check"] | undefined;
  for (const { text: line, forKeeper } of passagesOf(text)) {
    const [, degree = "", extra = ""] = (!forKeeper && DEGREE.exec(line)) || [];
    const [, skills, result = "", words = ""] = (!forKeeper && OUTCOME.exec(line)) || [];
    const check = skills && !degree ? readCheck(bareLine(skills), known) : undefined;
    const branch = /成功|success/i.test(result) ? "then" : "else";
    if (check && (!roll || roll[branch] || String(check.skill) !== String(roll.check.skill))) {
      roll = { check };
      commands.push(roll);
    }
    const on = DEGREES.find((key) => [key, OUTCOME_NAMES[key].zh].includes(degree.toLowerCase()));
    if (roll && on) {
      roll.check.on = { ...roll.check.on, [on]: [...(roll.check.on?.[on] ?? []), ...read(extra)] };
    } else if (roll && (check || skills === ""))
      roll[branch] = [...(roll[branch] ?? []), ...read(words)];
    else if (forKeeper) commands.push({ note: line });
    else if (line.trim()) {
      commands.push(...read(line));
      const last = commands.at(-1);
      roll = typeof last === "object" && "check" in last ? last : undefined;
    }
  }
  return commands;
}

/** Creates the variables, facts and so on that the text brings in. */
export const writtenCommands = (text: string, event: string | undefined) =>
  readCommands(text, vocabulary(event, create));

/** A whole check in a picker of skills: `全员 侦查`, `话术对抗 看守`. */
export function typedCheck(text: string, take: (check: Check) => void): Choice[] {
  const read = (make: Vocabulary["make"]) =>
    text.length > LONGEST ? undefined : readCheck(bareLine(text), vocabulary(undefined, make));
  const preview = read((_, name) => name);
  if (!preview) return [];
  const label = plainText(describeCheck(getVoice(), preview));
  return [{ key: ":check", label, run: () => asOneStep(() => take(read(create) ?? preview)) }];
}

const isNarration = (commands: Effect[], text: string) =>
  JSON.stringify(commands) === JSON.stringify([{ say: text }]);

/** For a line left without Enter. What was only a search for a command is kept, but from players. */
export function leftCommands(text: string, begun: string | undefined, event: string | undefined) {
  const line = begun ? `${begun}：${text}` : text;
  const commands = writtenCommands(line, event);
  const matcher = (query: string) => scorer(query, () => []);
  const isSearch = () =>
    /^[a-z]+$/.test(text) || openings(commandRecipes(event), text, matcher, () => {}).length > 0;
  return isNarration(commands, line) && (begun || isSearch()) ? [{ note: line }] : commands;
}

/** Adds what the text reads as to the suggestions: first if it is a command or speech, else last. */
export function withTyped(
  text: string,
  event: string | undefined,
  found: Suggestion[],
  insert: (commands: Effect[]) => void,
): Suggestion[] {
  const made: string[] = [];
  const preview = readCommands(
    text,
    vocabulary(event, (table, name) => {
      made.push(creationLabel(table, name));
      return name;
    }),
  );
  const offer = (commands: Effect[], run: () => void, detail?: string) => {
    const [first, second] = commands;
    if (first === undefined) return [];
    const label = second
      ? t("addLines", { count: commands.length })
      : plainText(describeEffect(getVoice(), first));
    return [{ label, detail, score: 1, run }];
  };
  const write = () => insert(writtenCommands(text, event));
  const asRead = offer(preview, write, made.join(t("comma")));
  const narration = preview.flatMap((command) =>
    typeof command === "object" && "say" in command && !command.who ? command.say : [],
  );
  const strangers = unknownSpeakers(narration.join("\n"), speakers());
  const withPeople = {
    label: t("createAndSay", { names: strangers.join(t("comma")) }),
    score: 1,
    run() {
      for (const name of strangers) create("npcs", name);
      write();
    },
  };
  const spoken = [...asRead, ...(strangers.length > 0 ? [withPeople] : [])];
  if (isNarration(preview, text)) return [...found, ...spoken];
  // A bare skill opens its fields by the recipe; all else is whole as it is read.
  const asSaid = parseDialogue(text, () => undefined);
  const isBareSkill = found.length > 0 && standardSkill(text) !== undefined;
  return [...(isBareSkill ? [] : spoken), ...found, ...offer(asSaid, () => insert(asSaid))];
}
