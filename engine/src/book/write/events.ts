import type { GameEvent, Page, Rule } from "@casewright/schemas";
import {
  describeCondition,
  mention,
  phrase,
  prose,
  type Sentence,
  strong,
  titled,
  type Voice,
  words,
} from "../../prose";
import { keeperBox, showsMachinery } from "./authors-prose";
import { type Draft, paragraph, pick, picture } from "./draft";
import { descriptionBoxes, terms, timeTaken } from "./entries";
import { passage } from "./outcomes";

function trigger(voice: Voice, { trigger, verb, time, once }: Page): Sentence {
  const onlyOnce = once === true && phrase(voice, { zh: "限一次", en: "once" });
  if (trigger === "enter") {
    return titled(
      voice,
      pick(voice, { zh: "调查员一到这里", en: "On arrival" }),
      terms(voice, onlyOnce),
    );
  }
  if (trigger === "auto") {
    const repeat = phrase(voice, {
      zh: "只要还在这个阶段，每一步都重复",
      en: "and after each step while this stage lasts",
    });
    return titled(
      voice,
      pick(voice, { zh: "立即发生", en: "At once" }),
      terms(voice, onlyOnce || repeat),
    );
  }
  const title = verb || pick(voice, { zh: "与之互动", en: "If approached" });
  return titled(voice, title, terms(voice, timeTaken(voice, time), onlyOnce));
}

/** An event's pages are its stages, of which the last that applies is in force. */
export function eventStages(voice: Voice, event: GameEvent, pages: readonly Page[]): Draft[] {
  const stages = pages.toSorted((a, b) => a.page - b.page);
  return [
    ...keeperBox(voice, event.keeper),
    ...stages.flatMap((page, position) => {
      const { when, at, hold, then } = page;
      if (!showsMachinery(voice, event.keeper) || !showsMachinery(voice, page.keeper)) {
        return [
          ...descriptionBoxes(voice, page.description),
          ...picture(page.image, event.name),
          ...keeperBox(voice, page.keeper),
        ];
      }
      const stage = strong(phrase(voice, { zh: "阶段 {0}", en: "Stage {0}" }, words(position + 1)));
      const first = position === 0 && when === undefined;
      const condition = first
        ? phrase(voice, { zh: "起初", en: "at first" })
        : describeCondition(voice, when);
      const lead = prose(
        voice,
        stages.length > 1
          ? phrase(voice, { zh: "{0}：{1}。", en: "{0}: {1}." }, stage, condition)
          : !first && phrase(voice, { zh: "前提：{0}。", en: "Only if {0}." }, condition),
        at !== undefined &&
          phrase(voice, { zh: "此时在{0}。", en: "Now at {0}." }, mention(voice, at)),
        hold === true &&
          phrase(voice, {
            zh: "调查员脱不开身，只能应对此事。",
            en: "The investigator can do nothing else.",
          }),
      );
      return [
        ...paragraph(lead),
        ...descriptionBoxes(voice, page.description),
        ...picture(page.image, event.name),
        ...(then?.length ? passage(voice, trigger(voice, page), then) : []),
        ...keeperBox(voice, page.keeper),
      ];
    }),
  ];
}

function occasion(voice: Voice, { when, daily, repeat }: Rule): Sentence {
  const condition = when === undefined ? [] : describeCondition(voice, when);
  if (daily !== undefined) {
    return when === undefined
      ? phrase(voice, { zh: "每天 {0}：", en: "Every day at {0}:" }, words(daily))
      : phrase(
          voice,
          { zh: "每天 {0}，如果{1}：", en: "Every day at {0}, if {1}:" },
          words(daily),
          condition,
        );
  }
  return repeat
    ? phrase(voice, { zh: "每一步之后，只要{0}：", en: "After every step, if {0}:" }, condition)
    : phrase(voice, { zh: "一旦{0}：", en: "As soon as {0}:" }, condition);
}

export function ruleBullets(voice: Voice, rule: Rule): Draft[] {
  const { name, then, keeper } = rule;
  const title = name ? titled(voice, name) : [];
  const notes = keeperBox(voice, keeper);
  if (showsMachinery(voice, keeper))
    return [...passage(voice, prose(voice, title, occasion(voice, rule)), then), ...notes];
  return notes.length > 0 ? [...paragraph(title), ...notes] : [];
}

export function shockBullets(voice: Voice): Draft[] {
  const { shock } = voice.scenario;
  const lead = prose(
    voice,
    titled(voice, pick(voice, { zh: "临时疯狂", en: "A bout of madness" })),
    phrase(voice, {
      zh: "理智检定一次损失 5 点或更多，而那里没有另作说明时：",
      en: "When a Sanity roll costs 5 or more, and says nothing of it itself:",
    }),
  );
  return shock?.length ? passage(voice, lead, shock) : [];
}
