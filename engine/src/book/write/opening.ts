/** What the keeper reads before play: the truth, the opening, how to use the book, and the plot. */

import type { Beat, Localized } from "@casewright/schemas";
import { everyRecord, walkRecord } from "../../analysis";
import { findRecord } from "../../draft";
import { doneCondition, startingStatus } from "../../format";
import {
  BEAT_STATUS_NAMES,
  describeCondition,
  describeDuration,
  mention,
  phrase,
  prose,
  type Sentence,
  type Voice,
  words,
} from "../../prose";
import { atStart, startingTime } from "../start";
import {
  bullet,
  type Draft,
  heading,
  keeperBox,
  keeperLines,
  paragraph,
  pick,
  readAloud,
  section,
} from "./draft";
import type { Gazetteer } from "./gazetteer";
import { passage } from "./outcomes";

export function background(voice: Voice, places: Gazetteer): Draft[] {
  const { scenario } = voice;
  const { secrets = [], ...rest } = scenario.keeper ?? {};
  const cast = (scenario.npcs ?? []).map(({ id, description = "" }) => [
    mention(voice, id),
    mention(voice, places.holders.get(id)),
    words(typeof description === "string" ? description : (description[0]?.text ?? "")),
  ]);
  const head = [
    pick(voice, { zh: "人物", en: "Person" }),
    pick(voice, { zh: "起初在", en: "Starts at" }),
    pick(voice, { zh: "第一印象", en: "At first sight" }),
  ];
  return [
    ...keeperLines(voice, rest).flatMap(paragraph),
    ...section(
      heading(2, pick(voice, { zh: "真相", en: "The truth" })),
      secrets.map(words).flatMap(paragraph),
    ),
    ...section(
      heading(2, pick(voice, { zh: "登场人物", en: "Cast" })),
      cast.length > 0 ? [{ kind: "table", head, widths: [24, 26, 50], rows: cast }] : [],
    ),
    heading(2, pick(voice, { zh: "开场", en: "The opening" })),
    ...readAloud(atStart(scenario, scenario.intro)),
    ...paragraph(
      phrase(
        voice,
        { zh: "故事从{0}开始。", en: "Play begins at {0}." },
        mention(voice, scenario.start),
      ),
    ),
  ];
}

/** Only the conventions that this scenario uses. */
export function conventions(voice: Voice, places: Gazetteer): Draft[] {
  const { scenario } = voice;
  const { clock, clock_start, time = 0 } = scenario;
  const uses = new Set<string>();
  for (const { table, record } of everyRecord(scenario)) {
    walkRecord(table, record, {
      effect: ({ kind }) => uses.add(kind),
      check: ({ dc, skill }) =>
        uses.add(dc === undefined ? "roll" : "dc").add(Array.isArray(skill) ? "best" : "roll"),
    });
  }
  const say = (text: Localized, ...parts: Sentence[]) => phrase(voice, text, ...parts);
  const notes = [
    say({
      zh: "蓝框里的文字和蓝色的句子可以直接念给玩家，〔〕里的内容按当时的情形替换。其余的只给守秘人看。地点后面的数字是它在本书和地图上的序号。",
      en: "Blue boxes and blue sentences can be read aloud, filling in anything in [brackets]. The rest is for you alone. The number after a location is its number in this book and on the map.",
    }),
    say({
      zh: "出口、行动或选项的前提不满足时，不要向玩家提起它；写了“不满足时”的，就念那句话。要求“勾选”的事项，记在书末的记录表上。",
      en: "Do not mention an exit, action or option whose condition is not met, unless it has an “If not” line to read. Whatever you are told to tick is on the record sheet at the back.",
    }),
    clock !== undefined &&
      prose(
        voice,
        !!clock_start &&
          say(
            { zh: "故事从 {0} 开始计时。", en: "The clock starts at {0}." },
            words(startingTime(scenario)),
          ),
        say(
          {
            zh: "除非另有注明，每次移动或行动花 {0}，记在记录表的“{1}”一栏。",
            en: "Unless it says otherwise, each move or action takes {0}. Count them under {1} on the record sheet.",
          },
          describeDuration(voice, time),
          mention(voice, clock),
        ),
      ),
    uses.size > 0 &&
      prose(
        voice,
        say({
          zh: "检定按第七版规则掷 1D100。带检定的行动只能试一次，注明了的才能重试或孤注一掷。",
          en: "Checks are 7th edition 1D100 rolls. An action with a check gets one try, and may be repeated or pushed only where it says so.",
        }),
        uses.has("best") &&
          say({
            zh: "列出几项技能的，用最高的一项。",
            en: "Where several skills are listed, use the best.",
          }),
        uses.has("dc") &&
          say({
            zh: "技能低于“最低技能值”时，掷出多少都算失败。",
            en: "A skill below the “least skill” fails whatever is rolled.",
          }),
      ),
    uses.has("sanity") &&
      say({
        zh: "理智检定 1/1d6 表示成功损失 1 点，失败损失 1d6 点，大失败损失最大值。",
        en: "A Sanity roll of 1/1d6 costs 1 on a success, 1d6 on a failure, and the most it can on a fumble.",
      }),
    say({
      zh: "生命或理智降到 0，故事立即结束。生命不会超过初始值。",
      en: "The story ends at once at 0 HP or 0 SAN. HP never rises above its starting value.",
    }),
    [...places.pages.values()].some(({ length }) => length > 1) &&
      say({
        zh: "分阶段的事件，以条件满足的最后一个阶段为准；“限一次”的阶段发生过就跳过。",
        en: "For an event with stages, use the last stage whose condition holds, passing over a “once” stage that has happened.",
      }),
  ];
  return notes.flatMap((note) => (note ? [bullet(note)] : []));
}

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
    heading(2, beat.title, beat.id),
    ...keeperBox(voice, beat.keeper),
    ...beatBullets(voice, beat),
  ]);
