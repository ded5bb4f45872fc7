/** What a player sees, as plain text: for the terminal, transcripts and a model keeper. */

import { type Language, type Localized, pickIn } from "@casewright/schemas";
import type { CheckEntry, PlayerEntry, Question, SanityEntry } from "../play";
import { DIFFICULTY_NAMES, OUTCOME_NAMES } from "../prose";

export const RESOURCE_NAMES = {
  hp: { zh: "生命", en: "HP" },
  san: { zh: "理智", en: "SAN" },
} satisfies Record<string, Localized>;

/** A d100 roll in words. An entry from another program's save may have only `skill`, `roll`, `dc` and `ok`. */
export function describeRoll(entry: CheckEntry | SanityEntry, language: Language) {
  const pick = pickIn(language);
  const outcome = entry.outcome ?? (entry.ok ? "success" : "failure");
  const verdict = OUTCOME_NAMES[outcome]?.[language] ?? "";
  if (entry.type === "sanity") {
    return { title: pick("理智检定", "Sanity roll"), needed: entry.dc, tags: [], outcome, verdict };
  }
  const { skill, skillValue, dc, bonus = 0, difficulty = "regular" } = entry;
  const extra = Math.abs(bonus);
  const dice = extra > 1 ? "dice" : "die";
  const tags = [
    difficulty !== "regular" && DIFFICULTY_NAMES[difficulty]?.[language],
    bonus > 0 && pick(`${extra} 个奖励骰`, `${extra} bonus ${dice}`),
    bonus < 0 && pick(`${extra} 个惩罚骰`, `${extra} penalty ${dice}`),
    entry.pushed && pick("孤注一掷", "pushed"),
    entry.secret && pick("暗骰", "secret"),
  ].filter((tag): tag is string => Boolean(tag));
  const reason =
    entry.belowDc &&
    pick(
      `${skill} ${skillValue} 不到最低技能值 ${dc}，掷几点都不会成功。`,
      `${skill} is only ${skillValue}, under the least skill of ${dc}, so no roll can succeed.`,
    );
  const needed: number | undefined = entry.needed;
  return { title: pick(`${skill}检定`, `${skill} check`), needed, tags, outcome, verdict, reason };
}

export function rollText(entry: CheckEntry | SanityEntry, language: Language): string {
  const pick = pickIn(language);
  const { title, needed, tags, verdict, reason } = describeRoll(entry, language);
  const how = tags.length > 0 ? pick(`（${tags.join("，")}）`, ` (${tags.join(", ")})`) : "";
  const roll = `1d100 = ${entry.roll}${needed === undefined ? "" : ` / ${needed}`}`;
  const why = reason ? pick(reason, ` ${reason}`) : "";
  return pick(
    `${title}${how}：${roll}，${verdict}。${why}`,
    `${title}${how}: ${roll}, ${verdict}.${why}`,
  );
}

export const pushLabels = (language: Language, secret = false) => {
  const pick = pickIn(language);
  return {
    push: pick("孤注一掷", "Push the roll"),
    accept: secret ? pick("就这样", "Leave it") : pick("接受失败", "Accept the failure"),
  };
};

export function questionPrompt(question: Question, language: Language): string {
  const pick = pickIn(language);
  if (question.kind !== "push") return question.prompt ?? pick("你要怎么做？", "What do you do?");
  if (question.skill === undefined) {
    return pick(
      "这是暗骰，你不知道成败。若是没成，要孤注一掷再试一次吗？再失败，后果会更糟。",
      "The roll is secret. If it did not work, will you push it? A second failure will cost more.",
    );
  }
  return pick(
    "没能成功。要孤注一掷再试一次吗？再失败，后果会更糟。",
    "That did not work. Push the roll and try once more? A second failure will cost more.",
  );
}

export function entryText(entry: PlayerEntry, language: Language): string {
  const pick = pickIn(language);
  switch (entry.type) {
    case "move":
      return entry.via
        ? pick(`经${entry.via}来到${entry.to}。`, `You go to ${entry.to}, by ${entry.via}.`)
        : pick(`来到${entry.to}。`, `You are now at ${entry.to}.`);
    case "act":
      return `${entry.target} · ${entry.verb}`;
    case "say":
      return entry.who
        ? pick(`${entry.who}：${entry.text}`, `${entry.who}: ${entry.text}`)
        : entry.text;
    case "show":
      // A file's name is the author's, and may tell what the picture only hints at.
      return pick("［图片或声音］", "[a picture or sound]");
    case "answer": {
      if (entry.question !== "push") return `→ ${entry.text}`;
      return `→ ${pushLabels(language)[entry.text === "push" ? "push" : "accept"]}`;
    }
    case "check":
    case "sanity":
      return rollText(entry, language);
    case "dice":
      return pick(`掷骰 ${entry.dice} = ${entry.total}`, `Rolled ${entry.dice} = ${entry.total}`);
    case "resource": {
      const change = `${entry.to > entry.from ? "+" : "−"}${Math.abs(entry.to - entry.from)}`;
      const name = RESOURCE_NAMES[entry.resource]?.[language];
      return pick(
        `${name} ${change}（${entry.from} → ${entry.to}）`,
        `${name} ${change} (${entry.from} → ${entry.to})`,
      );
    }
    case "clue":
      return withBody(pick(`新线索：${entry.name}`, `New clue: ${entry.name}`), entry.text);
    case "gained":
      return pick(`得到：${entry.item}`, `Gained: ${entry.item}`);
    case "lost":
      return pick(`失去：${entry.item}`, `Lost: ${entry.item}`);
    case "ending":
      return withBody(pick(`结局：${entry.title}`, `The end: ${entry.title}`), entry.text);
  }
}

const withBody = (heading: string, body: string | undefined) =>
  body ? `${heading}\n${body}` : heading;
