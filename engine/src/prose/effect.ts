import {
  type Action,
  type Effect,
  OPERATIONS,
  type Operation,
  type Path,
  type ResourceChange,
  tagEffect,
} from "@casewright/schemas";
import { fieldsOf, isObject, listOf } from "../draft";
import { describeCheck } from "./check";
import {
  describeAmount,
  describeCondition,
  describeNeed,
  describeValueOf,
  resourceName,
} from "./condition";
import { describeMark } from "./mark";
import { mention } from "./names";
import {
  joined,
  listed,
  type Phrasing,
  phrase,
  quoted,
  type Sentence,
  shown,
  unreadable,
  type Voice,
  words,
} from "./sentence";

const OPERATION_WORDINGS: Record<Operation, Phrasing> = {
  set: ["{0} 设为 {1}", "Set {0} to {1}"],
  add: ["{0} 增加 {1}", "Add {1} to {0}"],
  sub: ["{0} 减少 {1}", "Subtract {1} from {0}"],
  mul: ["{0} 乘以 {1}", "Multiply {0} by {1}"],
  div: ["{0} 除以 {1}", "Divide {0} by {1}"],
  mod: ["{0} 取除以 {1} 的余数", "Set {0} to its remainder by {1}"],
};

/** Such as `生命 −1d3，理智 +2`. */
export function describeResourceChange(voice: Voice, change: ResourceChange): Sentence {
  const parts = (["hp", "san"] as const).flatMap((id) => {
    const amount = fieldsOf(change)[id];
    if (amount === undefined) return [];
    const signed = isObject(amount)
      ? [{ text: "+" }, ...describeAmount(voice, amount)]
      : words(shown(amount).replace(/^[+-]?/, (sign) => (sign === "-" ? "−" : "+")));
    return [[...resourceName(voice, id), { text: " " }, ...signed]];
  });
  if (parts.length === 0) return phrase(voice, "生命和理智不变", "HP and SAN stay as they are");
  return joined(parts, phrase(voice, "，", ", "));
}

/** The effect's own line. The lists inside it are its `effectBranches`. */
export function describeEffect(voice: Voice, effect: Effect): Sentence {
  const tagged = tagEffect(effect);
  if (!tagged) return unreadable(voice, effect);
  const { kind, value } = tagged;
  switch (kind) {
    case "mark":
      return describeMark(voice, value, "set");
    case "unset":
      return describeMark(voice, shown(value.unset), "unset");
    case "set_flag":
      return describeMark(voice, shown(value.set_flag), "set");
    case "switch":
      return describeMark(voice, shown(value.switch), value.on === false ? "unset" : "set");
    case "event": {
      const mark = `${shown(value.event)}:${shown(value.slot)}`;
      return describeMark(voice, mark, value.on === false ? "unset" : "set");
    }
    case "say":
      return value.who === undefined
        ? phrase(voice, "旁白：{0}", "Narrate: {0}", words(value.say))
        : phrase(voice, "{0}：{1}", "{0}: {1}", mention(voice, value.who), words(value.say));
    case "show":
      return phrase(voice, "展示 {0}", "Show {0}", words(value.show));
    case "note":
      return phrase(voice, "注释：{0}", "Note: {0}", words(value.note));
    case "move": {
      const { who, to } = fieldsOf(value.move);
      return phrase(
        voice,
        "移动 {0} → {1}",
        "Move {0} → {1}",
        mention(voice, who),
        mention(voice, to),
      );
    }
    case "variable": {
      const change = fieldsOf(value.variable);
      const operation = OPERATIONS.find((key) => change[key] !== undefined) ?? "set";
      const amount =
        operation === "set"
          ? describeValueOf(voice, change.id, change.set ?? "?")
          : describeAmount(voice, change[operation]);
      return phrase(voice, ...OPERATION_WORDINGS[operation], mention(voice, change.id), amount);
    }
    case "resource":
      return describeResourceChange(voice, value.resource);
    case "sanity":
      return phrase(voice, "理智检定 {0}", "Sanity roll {0}", words(value.sanity));
    case "if":
      return phrase(voice, "如果 {0}", "If {0}", describeCondition(voice, value.if));
    case "check":
      return describeCheck(voice, value.check);
    case "choice":
      return value.prompt
        ? phrase(voice, "选择：{0}", "Choice: {0}", words(value.prompt))
        : phrase(voice, "选择", "Choice");
    case "ask": {
      const answers = listOf(value.answers).map((answer) => quoted(voice, answer));
      const parts = [words(value.ask), listed(voice, answers)];
      return phrase(voice, "提问：{0}（答案 {1}）", "Ask: {0} (answer {1})", ...parts);
    }
    case "call":
      return phrase(voice, "调用公共事件 {0}", "Call {0}", mention(voice, value.call));
    case "end":
      return phrase(voice, "进入结局 {0}", "End the game: {0}", mention(voice, value.end));
  }
}

export interface EffectBranch {
  /** Empty for the `then` of an `if`, which needs no heading. */
  label: Sentence;
  /** From the effect to the list. */
  path: Path;
  effects: readonly Effect[];
}

/** Every list that an effect has room for, empty ones included; `push` only where it is allowed. */
export function effectBranches(voice: Voice, effect: Effect): EffectBranch[] {
  const branch = (zh: string, en: string, effects: Effect[] | undefined, ...path: Path) => ({
    label: phrase(voice, zh, en),
    path,
    effects: listOf(effects),
  });
  const tagged = tagEffect(effect);
  switch (tagged?.kind) {
    case "if":
      return [
        branch("", "", tagged.value.then, "then"),
        branch("否则", "Otherwise", tagged.value.else, "else"),
      ];
    case "check": {
      const { push } = fieldsOf(tagged.value.check);
      return [
        branch("成功时", "On success", tagged.value.then, "then"),
        branch("失败时", "On failure", tagged.value.else, "else"),
        ...(push ? [branch("孤注一掷失败时", "On a failed push", push, "check", "push")] : []),
      ];
    }
    case "ask":
      return [
        branch("答对时", "If right", tagged.value.then, "then"),
        branch("答错时", "If wrong", tagged.value.else, "else"),
      ];
    case "sanity":
      return [branch("损失 5 点或更多时", "On a loss of 5 or more", tagged.value.shock, "shock")];
    case "choice":
      return listOf(tagged.value.choice).map((option, position) => {
        const { label, need, then } = fieldsOf(option);
        const name = quoted(voice, label);
        return {
          label: need?.length
            ? phrase(
                voice,
                "选{0}（需要 {1}）",
                "On {0} (needs {1})",
                name,
                describeNeed(voice, need),
              )
            : phrase(voice, "选{0}", "On {0}", name),
          path: ["choice", position, "then"],
          effects: listOf(then),
        };
      });
    default:
      return [];
  }
}

export interface OutlineLine {
  depth: number;
  sentence: Sentence;
}

/** A whole list as an indented outline, without its empty branches. */
export function describeEffects(
  voice: Voice,
  effects: readonly Effect[] | undefined,
  depth = 0,
): OutlineLine[] {
  return listOf(effects).flatMap((effect) => [
    { depth, sentence: describeEffect(voice, effect) },
    ...effectBranches(voice, effect).flatMap(({ label, path, effects: inner }) => {
      if (inner.length === 0 && path[0] !== "choice") return [];
      // `else` lines up with its `if`; other headings stand under their effect.
      const level = tagEffect(effect)?.kind === "if" ? depth : depth + 1;
      const heading = label.length > 0 ? [{ depth: level, sentence: label }] : [];
      return [...heading, ...describeEffects(voice, inner, level + 1)];
    }),
  ]);
}

/** What an action does when it succeeds, as the effects that it stands for. */
export function outcomeEffects(action: Action, ownerId: string): Effect[] {
  const { text, take, reveals, resource, then } = fieldsOf(action);
  return [
    ...(text ? [{ say: text }] : []),
    ...(take ? [`${ownerId}:held`] : []),
    ...listOf(reveals),
    ...(resource ? [{ resource }] : []),
    ...listOf(then),
  ];
}
