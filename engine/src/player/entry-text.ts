/** What a player sees, as plain text: for the terminal, transcripts and a model keeper. */

import { type Language, type Localized, translator } from "@casewright/schemas";
import type { CheckEntry, ContestEntry, PlayerEntry, Question, SanityEntry } from "../play";
import { DIFFICULTY_NAMES, OUTCOME_NAMES } from "../prose";
import { blowText } from "./blow-text";

export const RESOURCE_NAMES = {
  hp: { zh: "生命", en: "HP" },
  san: { zh: "理智", en: "SAN" },
  mp: { zh: "魔法", en: "MP" },
} satisfies Record<string, Localized>;

/** A d100 roll in words. An entry from another program's save may have only `skill`, `roll`, `dc` and `ok`. */
export function describeRoll(entry: CheckEntry | SanityEntry, language: Language) {
  const t = translator(language);
  const outcome = entry.outcome ?? (entry.ok ? "success" : "failure");
  const verdict = OUTCOME_NAMES[outcome]?.[language] ?? "";
  if (entry.type === "sanity") {
    return {
      title: t({ zh: "理智检定", en: "Sanity roll" }),
      needed: entry.dc,
      tags: [],
      outcome,
      verdict,
    };
  }
  const { skill, skillValue, dc, bonus = 0, difficulty = "regular" } = entry;
  const extra = Math.abs(bonus);
  const dice = extra > 1 ? "dice" : "die";
  const tags = [
    difficulty !== "regular" && DIFFICULTY_NAMES[difficulty]?.[language],
    bonus > 0 && t({ zh: `${extra} 个奖励骰`, en: `${extra} bonus ${dice}` }),
    bonus < 0 && t({ zh: `${extra} 个惩罚骰`, en: `${extra} penalty ${dice}` }),
    entry.pushed && t({ zh: "孤注一掷", en: "pushed" }),
    entry.secret && t({ zh: "暗骰", en: "secret" }),
  ].filter((tag): tag is string => Boolean(tag));
  const reason =
    entry.belowDc &&
    t({
      zh: `${skill} ${skillValue} 不到最低技能值 ${dc}，掷几点都不会成功。`,
      en: `${skill} is only ${skillValue}, under the least skill of ${dc}, so no roll can succeed.`,
    });
  const needed: number | undefined = entry.needed;
  return {
    title: t({ zh: `${skill}检定`, en: `${skill} check` }),
    needed,
    tags,
    outcome,
    verdict,
    reason,
  };
}

export function rollText(entry: CheckEntry | SanityEntry, language: Language): string {
  const t = translator(language);
  const { title, needed, tags, verdict, reason } = describeRoll(entry, language);
  const how =
    tags.length > 0 ? t({ zh: `（${tags.join("，")}）`, en: ` (${tags.join(", ")})` }) : "";
  const roll = `1d100 = ${entry.roll}${needed === undefined ? "" : ` / ${needed}`}`;
  const why = reason ? t({ zh: reason, en: ` ${reason}` }) : "";
  return t({
    zh: `${title}${how}：${roll}，${verdict}。${why}`,
    en: `${title}${how}: ${roll}, ${verdict}.${why}`,
  });
}

const byWhom = (who: string | undefined, text: string) => (who ? `${who} · ${text}` : text);

/** Whose roll counted, and as what. */
export function contestText(
  { by, who, skill, outcome, ok }: ContestEntry,
  language: Language,
): string {
  const t = translator(language);
  const verdict = OUTCOME_NAMES[outcome][language];
  return t(
    {
      actor: ok
        ? { zh: `${who}在${skill}对抗中胜出。`, en: `${who} wins the opposed ${skill} roll.` }
        : { zh: `${who}在${skill}对抗中落败。`, en: `${who} loses the opposed ${skill} roll.` },
      any: { zh: `取最好的结果：${who}，${verdict}。`, en: `The best counts: ${who}, ${verdict}.` },
      all: {
        zh: `取最差的结果：${who}，${verdict}。`,
        en: `The worst counts: ${who}, ${verdict}.`,
      },
      lowest: {
        zh: `由${skill}最低的${who}来掷：${verdict}。`,
        en: `${who} has the lowest ${skill}, and rolls for all: ${verdict}.`,
      },
    }[by],
  );
}

const changeText = (name: string, from: number, to: number, language: Language) => {
  const change = `${name} ${to > from ? "+" : "−"}${Math.abs(to - from)}`;
  return language === "zh" ? `${change}（${from} → ${to}）` : `${change} (${from} → ${to})`;
};

export const pushLabels = (language: Language, secret = false) => {
  const t = translator(language);
  return {
    push: t({ zh: "孤注一掷", en: "Push the roll" }),
    accept: secret
      ? t({ zh: "就这样", en: "Leave it" })
      : t({ zh: "接受失败", en: "Accept the failure" }),
  };
};

export function questionPrompt(question: Question, language: Language): string {
  const t = translator(language);
  if (question.kind !== "push")
    return question.prompt ?? t({ zh: "你要怎么做？", en: "What do you do?" });
  if (question.skill === undefined) {
    return t({
      zh: "这是暗骰，你不知道成败。若是没成，要孤注一掷再试一次吗？再失败，后果会更糟。",
      en: "The roll is secret. If it did not work, will you push it? A second failure will cost more.",
    });
  }
  return t({
    zh: "没能成功。要孤注一掷再试一次吗？再失败，后果会更糟。",
    en: "That did not work. Push the roll and try once more? A second failure will cost more.",
  });
}

export function entryText(entry: PlayerEntry, language: Language): string {
  const t = translator(language);
  switch (entry.type) {
    case "move":
      return entry.via
        ? t({
            zh: `经${entry.via}来到${entry.to}。`,
            en: `You go to ${entry.to}, by ${entry.via}.`,
          })
        : t({ zh: `来到${entry.to}。`, en: `You are now at ${entry.to}.` });
    case "act":
      return `${entry.who ? `${entry.who} → ` : ""}${entry.target} · ${entry.verb}`;
    case "say":
      return entry.who
        ? t({ zh: `${entry.who}：${entry.text}`, en: `${entry.who}: ${entry.text}` })
        : entry.text;
    case "show":
      // A file's name is the author's, and may tell what the picture only hints at.
      return t({ zh: "［图片或声音］", en: "[a picture or sound]" });
    case "answer": {
      if (entry.question !== "push") return `→ ${entry.text}`;
      return `→ ${pushLabels(language)[entry.text === "push" ? "push" : "accept"]}`;
    }
    case "check":
      return rollText(entry, language);
    case "sanity":
      return byWhom(entry.who, rollText(entry, language));
    case "contest":
    case "blow": {
      const rolls =
        entry.type === "contest" ? entry.rolls.concat(entry.against ?? []) : entry.rolls;
      const upshot =
        entry.type === "contest" ? contestText(entry, language) : blowText(entry, language);
      return [...rolls.map((roll) => byWhom(roll.who, rollText(roll, language))), upshot].join(
        "\n",
      );
    }
    case "sight":
      return t({ zh: `眼前是${entry.who}。`, en: `You set eyes on ${entry.who}.` });
    case "skill":
      return byWhom(entry.who, changeText(entry.skill, entry.from, entry.to, language));
    case "standing":
      return t(
        {
          down: { zh: `${entry.who}倒下了。`, en: `${entry.who} goes down.` },
          mad: { zh: `${entry.who}失去了理智。`, en: `${entry.who} has gone mad.` },
          up: { zh: `${entry.who}又站了起来。`, en: `${entry.who} is up again.` },
        }[entry.now],
      );
    case "state":
      return entry.on
        ? t({
            zh: `${entry.who}现在处于“${entry.word}”状态。`,
            en: `${entry.who} is now "${entry.word}".`,
          })
        : t({
            zh: `${entry.who}不再处于“${entry.word}”状态。`,
            en: `${entry.who} is no longer "${entry.word}".`,
          });
    case "dice":
      return t({
        zh: `掷骰 ${entry.dice} = ${entry.total}`,
        en: `Rolled ${entry.dice} = ${entry.total}`,
      });
    case "resource": {
      const name = RESOURCE_NAMES[entry.resource]?.[language];
      return byWhom(entry.who, changeText(name, entry.from, entry.to, language));
    }
    case "clue":
      return withBody(
        t({ zh: `新线索：${entry.name}`, en: `New clue: ${entry.name}` }),
        entry.text,
      );
    case "gained":
      return t({ zh: `得到：${entry.item}`, en: `Gained: ${entry.item}` });
    case "lost":
      return t({ zh: `失去：${entry.item}`, en: `Lost: ${entry.item}` });
    case "ending":
      return withBody(t({ zh: `结局：${entry.title}`, en: `The end: ${entry.title}` }), entry.text);
  }
}

const withBody = (heading: string, body: string | undefined) =>
  body ? `${heading}\n${body}` : heading;
