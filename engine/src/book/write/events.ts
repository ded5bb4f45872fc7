import type { GameEvent, Page, Rule } from "@casewright/schemas";
import { describeCondition, mention, phrase, type Voice, words } from "../../prose";
import { type Draft, keeperBox, paragraph, pick, picture, prose, strong, type Text } from "./draft";
import { descriptionBoxes, terms, timeTaken } from "./entries";
import { passage, titled } from "./outcomes";

function trigger(voice: Voice, { trigger, verb, time, once }: Page): Text {
  const onlyOnce = once === true && phrase(voice, "限一次", "once");
  if (trigger === "enter") {
    return titled(voice, pick(voice, "调查员一到这里", "On arrival"), terms(voice, onlyOnce));
  }
  if (trigger === "auto") {
    const repeat = phrase(
      voice,
      "只要还在这个阶段，每一步都重复",
      "and after each step while this stage lasts",
    );
    return titled(voice, pick(voice, "立即发生", "At once"), terms(voice, onlyOnce || repeat));
  }
  const title = verb || pick(voice, "与之互动", "If approached");
  return titled(voice, title, terms(voice, timeTaken(voice, time), onlyOnce));
}

/** An event's pages are its stages, of which the last that applies is in force. */
export function eventStages(voice: Voice, event: GameEvent, pages: readonly Page[]): Draft[] {
  const stages = pages.toSorted((a, b) => a.page - b.page);
  return [
    ...keeperBox(voice, event.keeper),
    ...stages.flatMap((page, position) => {
      const { when, at, hold, then } = page;
      const stage = strong(phrase(voice, "阶段 {0}", "Stage {0}", words(position + 1)));
      const first = position === 0 && when === undefined;
      const condition = first ? phrase(voice, "起初", "at first") : describeCondition(voice, when);
      const lead = prose(
        voice,
        stages.length > 1
          ? phrase(voice, "{0}：{1}。", "{0}: {1}.", stage, condition)
          : !first && phrase(voice, "前提：{0}。", "Only if {0}.", condition),
        at !== undefined && phrase(voice, "此时在{0}。", "Now at {0}.", mention(voice, at)),
        hold === true &&
          phrase(voice, "调查员脱不开身，只能应对此事。", "The investigator can do nothing else."),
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

export function ruleBullets(voice: Voice, { name, when, then, repeat, keeper }: Rule): Draft[] {
  const condition = describeCondition(voice, when);
  const lead = prose(
    voice,
    !!name && titled(voice, name),
    repeat
      ? phrase(voice, "每一步之后，只要{0}：", "After every step, if {0}:", condition)
      : phrase(voice, "一旦{0}：", "As soon as {0}:", condition),
  );
  return [...passage(voice, lead, then), ...keeperBox(voice, keeper)];
}
