import type { Localized } from "@casewright/schemas";
import { everyRecord, walkRecord } from "../../analysis";
import {
  describeDuration,
  mention,
  phrase,
  prose,
  type Sentence,
  type Voice,
  words,
} from "../../prose";
import { startingTime } from "../start";
import { showsMachinery } from "./authors-prose";
import { bullet, type Draft } from "./draft";
import type { Gazetteer } from "./gazetteer";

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
  const isParty = (scenario.party?.max ?? 1) > 1;
  const say = (text: Localized, ...parts: Sentence[]) => phrase(voice, text, ...parts);
  const notes = [
    say({
      zh: "蓝框里的文字和蓝色的句子可以直接念给玩家，〔这种括号〕里的内容按当时的情形替换。其余的只给守秘人看。地点后面的数字是它在本书和地图上的序号。",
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
    isParty &&
      say({
        zh: "调查员一起行动，共用物品和线索。没有注明“全员”的检定，由动手的那一位来掷。",
        en: "The investigators travel together, and share what they carry and know. Unless a check says that all roll, whoever acts rolls it.",
      }),
    say(
      isParty
        ? {
            zh: "生命或理智降到 0 的调查员不能再行动；人人如此，故事立即结束。生命不会超过初始值。",
            en: "An investigator at 0 HP or 0 SAN is out, and the story ends at once when all are. HP never rises above its starting value.",
          }
        : {
            zh: "生命或理智降到 0，故事立即结束。生命不会超过初始值。",
            en: "The story ends at once at 0 HP or 0 SAN. HP never rises above its starting value.",
          },
    ),
    !!scenario.npcs?.some(({ hp }) => hp) &&
      say({
        zh: "有生命值的人物一旦敌对，就按敏捷从高到低轮流行动，直到对方倒下、不再敌对或调查员离开。人物用列出的第一种可用的攻击。",
        en: "Once a person who has HP is hostile, take turns by DEX until they are down, relent or are left behind. They use the first of their attacks that applies.",
      }),
    !!scenario.npcs?.some(({ sanity }) => sanity) &&
      say({
        zh: "写着“理智损失”的人物，第一次见到时全员做理智检定。",
        en: "At first sight of a person who has a “Sanity loss”, everyone makes that roll.",
      }),
    [...places.pages.values()].some(({ length }) => length > 1) &&
      say({
        zh: "分阶段的事件，以条件满足的最后一个阶段为准；“限一次”的阶段发生过就跳过。",
        en: "For an event with stages, use the last stage whose condition holds, passing over a “once” stage that has happened.",
      }),
  ];
  // The rest explain the machinery.
  const told = showsMachinery(voice) ? notes : notes.slice(0, 1);
  return told.flatMap((note) => (note ? [bullet(note)] : []));
}
