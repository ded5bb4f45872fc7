/** What the keeper reads before play: the cast, the opening and the plot. */

import type { Beat, Localized } from "@casewright/schemas";
import { findRecord } from "../../draft";
import { doneCondition, startingStatus } from "../../format";
import {
  BEAT_STATUS_NAMES,
  describeCondition,
  mention,
  phrase,
  type Voice,
  words,
} from "../../prose";
import { atStart } from "../start";
import { keeperBox, showsMachinery } from "./authors-prose";
import { bullet, type Draft, heading, paragraph, readAloud, table } from "./draft";
import type { Gazetteer } from "./gazetteer";
import { passage } from "./outcomes";

export function cast(voice: Voice, places: Gazetteer): Draft[] {
  const rows = (voice.scenario.npcs ?? []).map(({ id, description = "" }) => [
    mention(voice, id),
    mention(voice, places.holders.get(id)),
    words(typeof description === "string" ? description : (description[0]?.text ?? "")),
  ]);
  const columns: [Localized, number][] = [
    [{ zh: "人物", en: "Person" }, 18],
    [{ zh: "起初在", en: "Starts at" }, 24],
    [{ zh: "第一印象", en: "At first sight" }, 58],
  ];
  return table(voice, columns, rows);
}

export const opening = (voice: Voice): Draft[] => [
  ...readAloud(atStart(voice.scenario, voice.scenario.intro)),
  ...paragraph(
    phrase(
      voice,
      { zh: "故事从{0}开始。", en: "Play begins at {0}." },
      mention(voice, voice.scenario.start),
    ),
  ),
];

function beatBullets(voice: Voice, beat: Beat): Draft[] {
  const { ready_when, ready, fail, done_then = [] } = beat;
  const start = startingStatus(beat);
  const line = (text: Localized, condition: Beat["done"]) =>
    condition === undefined ? [] : phrase(voice, text, describeCondition(voice, condition));
  const done = doneCondition(beat, (id) => findRecord(voice.scenario, id)?.table);
  const lines = [
    ready_when ? phrase(voice, { zh: "时机：{0}", en: "When: {0}" }, words(ready_when)) : [],
    start === "locked" ? line({ zh: "开启条件：{0}。", en: "Opens once {0}." }, ready) : [],
    start === "available" || (start === "locked" && ready !== undefined)
      ? []
      : phrase(
          voice,
          { zh: "起初{0}。", en: "It starts {0}." },
          words(BEAT_STATUS_NAMES[start][voice.language]),
        ),
    line({ zh: "完成条件：{0}。", en: "Done once {0}." }, done),
    line({ zh: "失败条件：{0}。", en: "Fails if, before then, {0}." }, fail),
  ];
  return [
    ...lines.filter(({ length }) => length > 0).map((text) => bullet(text)),
    ...(done_then.length > 0
      ? passage(voice, phrase(voice, { zh: "完成时：", en: "When done:" }), done_then)
      : []),
  ];
}

export const plot = (voice: Voice): Draft[] =>
  (voice.scenario.beats ?? []).flatMap((beat) => [
    heading(2, beat.title, { id: beat.id }),
    ...keeperBox(voice, beat.keeper),
    ...(showsMachinery(voice, beat.keeper) ? beatBullets(voice, beat) : []),
  ]);
