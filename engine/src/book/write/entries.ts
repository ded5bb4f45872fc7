/** The parts that locations, items and people have in common. */

import {
  type Action,
  type Check,
  type Description,
  type Effect,
  type Exit,
  type Procedure,
  tagEffect,
} from "@casewright/schemas";
import { findRecord } from "../../draft";
import { isLookVerb } from "../../format";
import {
  describeCheck,
  describeCondition,
  describeDuration,
  describeResourceChange,
  joined,
  mention,
  outcomeEffects,
  phrase,
  plainText,
  prose,
  requirement,
  type Sentence,
  strong,
  titled,
  type Voice,
} from "../../prose";
import { keeperBox, showsMachinery } from "./authors-prose";
import { bullet, type Draft, paragraph, readAloud } from "./draft";
import { branchBullets, passage } from "./outcomes";

export const terms = (voice: Voice, ...parts: (Sentence | false)[]): Sentence =>
  joined(
    parts.filter((part): part is Sentence => !!part && part.length > 0),
    phrase(voice, { zh: "；", en: "; " }),
  );

/** Nothing if it is the usual time, which the book gives once. */
export function timeTaken(voice: Voice, time: number | undefined): Sentence {
  const { clock, time: usual = 0 } = voice.scenario;
  return clock === undefined || time === undefined || time === usual
    ? []
    : time === 0
      ? phrase(voice, { zh: "不花时间", en: "takes no time" })
      : describeDuration(voice, time);
}

export function descriptionBoxes(voice: Voice, description: Description | undefined): Draft[] {
  if (typeof description !== "object") return readAloud(description);
  return description.flatMap(({ when, text }, position) => {
    if (when === undefined && position === 0) return readAloud(text);
    const condition = describeCondition(voice, when);
    const lead =
      position === 0
        ? phrase(voice, { zh: "如果{0}，念：", en: "If {0}, read:" }, condition)
        : phrase(voice, { zh: "如果{0}，改念：", en: "If {0}, read this instead:" }, condition);
    return [...paragraph(lead), ...readAloud(text || "—")];
  });
}

function outcomeOf(voice: Voice, action: Action, owner: string): Effect[] {
  const { text, reveals = [], resource, once, skill } = action;
  // An action with no words of its own is told by its clues, unless they are handed over.
  const clues = reveals.flatMap((id) => {
    const found = findRecord(voice.scenario, id);
    return (found?.table === "facts" && !found.record.handout && found.record.text) || [];
  });
  const told = { ...action, text: text || clues.join("\n") };
  if (!resource || reveals.length === 0 || (once ?? skill !== undefined) === true) {
    return outcomeEffects(told, owner);
  }
  const cost = describeResourceChange(voice, resource);
  const note = phrase(
    voice,
    { zh: "得到了新线索时，{0}。", en: "If any clue was new, {0}." },
    cost,
  );
  const then = [{ note: plainText(note) }, ...(action.then ?? [])];
  return outcomeEffects({ ...told, resource: undefined, then }, owner);
}

export function actionBullets(voice: Voice, action: Action, owner: string): Draft[] {
  const rolled = action.skill !== undefined;
  const waits = action.then?.some((effect) => tagEffect(effect)?.kind === "wait");
  const details = terms(
    voice,
    rolled && describeCheck(voice, action),
    !(action.time === 0 && waits) && timeTaken(voice, action.time),
    rolled &&
      action.once === false &&
      phrase(voice, { zh: "可反复尝试", en: "may be tried again" }),
    !rolled && action.once === true && phrase(voice, { zh: "限一次", en: "once" }),
  );
  const title = rolled
    ? phrase(voice, { zh: "{0}：{1}。", en: "{0}: {1}." }, strong(action.verb), details)
    : titled(voice, action.verb, details);
  const found = findRecord(voice.scenario, owner);
  const isLook = isLookVerb(action.verb);
  const describes =
    isLook && (found?.table === "items" || found?.table === "npcs") && !!found.record.description;
  const look = rolled
    ? phrase(voice, {
        zh: "成功的话，先念上面的描述。",
        en: "On a success, first read the description above.",
      })
    : phrase(voice, { zh: "念上面的描述。", en: "Read the description above." });
  const lead = prose(voice, title, requirement(voice, action), describes && look);
  const outcome = outcomeOf(voice, action, owner);
  const body = rolled
    ? [
        bullet(lead),
        ...branchBullets(voice, { check: action as Check, then: outcome, else: action.else }, 1),
      ]
    : passage(voice, lead, outcome);
  return [...body, ...keeperBox(voice, action.keeper)];
}

export function exitBullets(voice: Voice, exit: Exit, oneWay: boolean): Draft[] {
  const details = terms(
    voice,
    timeTaken(voice, exit.time),
    oneWay && phrase(voice, { zh: "不能原路返回", en: "no way back" }),
  );
  const way = phrase(
    voice,
    { zh: "{0} → {1}", en: "{0} → {1}" },
    [{ text: exit.via }],
    mention(voice, exit.to),
  );
  const lead = prose(
    voice,
    details.length > 0
      ? phrase(voice, { zh: "{0}，{1}。", en: "{0}, {1}." }, way, details)
      : phrase(voice, { zh: "{0}。", en: "{0}." }, way),
    requirement(voice, exit),
  );
  return [...passage(voice, lead, exit.then), ...keeperBox(voice, exit.keeper)];
}

export const procedureBullets = (voice: Voice, { name, then, keeper }: Procedure): Draft[] => [
  ...(showsMachinery(voice)
    ? passage(
        voice,
        strong(phrase(voice, { zh: "段落“{0}”：", en: "The passage “{0}”:" }, [{ text: name }])),
        then,
      )
    : []),
  ...keeperBox(voice, keeper),
];
