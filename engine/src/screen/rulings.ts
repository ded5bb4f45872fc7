/** The rulings that the screen offers, and how its journal words them. */
import {
  type Check,
  type Condition,
  type Effect,
  type Language,
  tagCondition,
  translator,
} from "@casewright/schemas";
import { nameIn, slotName, stepText, valueText } from "../debug";
import { parseMark } from "../format";
import { type Ruling, type State, standing } from "../play";
import type { Program } from "../program";
import { DIFFICULTY_NAMES, describeDuration, describeEffects, plainText } from "../prose";
import { skillKey, standardSkill } from "../rules";

export const ruleThat = (...then: Effect[]): Ruling => ({ do: "rule", then });

/** A loss is dealt as the scenario would deal it, so that whoever reaches 0 goes out. */
export function ruleValue(state: State, slot: number, value: number): Ruling {
  const { kind, id, word } = state.program.slots.at(slot);
  const change = value - state.get(slot);
  const member = standing(state).find(({ hp, san }) => slot === hp || slot === san);
  if (member && change < 0)
    return { do: "rule", who: member.record.id, then: [{ resource: { [kind]: change } }] };
  return { do: "rule", set: { kind, id, word, value } };
}

/** A check as a keeper would call for it: `侦查`, `困难侦查`, `.ra hard Spot Hidden`. */
export function parseCheck({ skills }: Program, text: string): Check | undefined {
  const plain = text
    .normalize("NFKC")
    .replace(/^\s*[.。]r[ac]/i, "")
    .trim();
  for (const difficulty of ["regular", "hard", "extreme"] as const) {
    const prefixes = difficulty === "regular" ? [""] : Object.values(DIFFICULTY_NAMES[difficulty]);
    for (const prefix of prefixes.filter((each) => plain.toLowerCase().startsWith(each))) {
      const skill = plain.slice(prefix.length).trim();
      if (standardSkill(skill) || skills.has(skillKey(skill)))
        return { skill, ...(prefix && { difficulty }) };
    }
  }
  return undefined;
}

const UNSETTABLE_WORDS = ["here", "visited", "down", "acting"];

/** The ruling that makes a simple condition hold from now on, which keeps a way open. */
export function ruleMet(program: Program, condition: Condition, holds = true): Ruling | undefined {
  const tagged = tagCondition(condition);
  switch (tagged?.kind) {
    case "not":
      return ruleMet(program, tagged.value.not, !holds);
    case "switch":
    case "event":
      return ruleThat({ ...tagged.value, on: (tagged.value.on ?? true) === holds });
    case "mark": {
      const { id, word } = parseMark(tagged.value);
      const table = program.records.get(id)?.table;
      const isFixed = table === "investigators" && word === undefined;
      if (isFixed || UNSETTABLE_WORDS.includes(word ?? "")) return undefined;
      if (holds) return ruleThat(tagged.value);
      return table === "facts" || table === "beats" ? undefined : ruleThat({ unset: tagged.value });
    }
    default:
      return undefined;
  }
}

export function rulingText(program: Program, ruling: Ruling, language: Language): string {
  const t = translator(language);
  const { scenario, slots } = program;
  const voice = { scenario, language };
  const { set, allow, who, then = [] } = ruling;
  if (allow) return t({ zh: "破例：", en: "Allowed: " }) + stepText(program, allow, language);
  const slot = set && slots.find(set.kind, set.id, set.word);
  if (set && slot !== undefined)
    return `${slotName(program, slot, language)} → ${valueText(program, slot, set.value, language)}`;
  const lines = then.map((effect) => {
    const change = typeof effect === "object" && "variable" in effect ? effect.variable : undefined;
    if (!change || change.id !== scenario.clock || typeof change.add !== "number")
      return describeEffects(voice, [effect])
        .map(({ sentence }) => plainText(sentence))
        .join(" ");
    const span = plainText(describeDuration(voice, change.add));
    return t({ zh: `过去了 ${span}`, en: `${span} passed` });
  });
  return [who && program.members.length > 1 ? nameIn(program, who, language) : [], lines]
    .flat()
    .join(" · ");
}
