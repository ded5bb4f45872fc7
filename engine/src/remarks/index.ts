import { isBuiltInEnding } from "@casewright/schemas";
import type { Cure } from "../cures";
import { sameAddress } from "../draft";
import { endingsOf } from "../program";
import { describeAddress, listed, mention, phrase, quoted, type Voice, words } from "../prose";
import type { Verdict } from "../solver";
import { deadEndRemarks } from "./dead-ends";
import {
  causeRemark,
  contentName,
  endingName,
  missedRemark,
  unreachableRemarks,
} from "./out-of-reach";
import { type Remark, stepCount } from "./remark";

export type { Detail, Remark } from "./remark";

const TONES = ["fault", "risk", "good", "plain"];
const MOST_NAMED = 8;
const MOST_PROMPTS = 3;

/** The author's own endings that are proved out of reach. */
export const missedEndings = ({ endings }: Verdict) =>
  Object.keys(endings).filter((id) => endings[id]?.reachable === false && !isBuiltInEnding(id));

/** All that a verdict says, worst first. The first remark sums it up, with what it takes for granted. */
export function remarksOn(voice: Voice, verdict: Verdict, cures: Cure[] = []): Remark[] {
  const all = findings(voice, verdict).map((remark) => withCures(remark, cures));
  const [first, ...rest] = all as [Remark, ...Remark[]];
  const { riddles } = verdict;
  if (riddles.length === 0) return [first, ...rest];
  const prompts = riddles.slice(0, MOST_PROMPTS).map(({ prompt }) => quoted(voice, prompt));
  const proviso = phrase(
    voice,
    { zh: "{0}。前提是玩家答得出{1}", en: "{0}. This takes the players to know the answer to {1}" },
    first.headline,
    listed(voice, riddles.length > MOST_PROMPTS ? [...prompts, words("…")] : prompts),
  );
  const headline = phrase(voice, {
    zh: "这些提问没有指定线索，所有结论都假定玩家知道答案。指定线索后，就能查出答案是否真的找得到",
    en: "These questions name no clue, so every finding takes the players to know their answers. Name one to learn whether the answer can be found",
  });
  const details = riddles.map(({ prompt, at }) => ({
    at,
    sentence: phrase(
      voice,
      { zh: "{0}：{1}", en: "{0}: {1}" },
      words(describeAddress(voice, at)),
      quoted(voice, prompt),
    ),
  }));
  return [
    { ...first, headline: proviso },
    { kind: "assumes", tone: "plain", headline, details },
    ...rest,
  ];
}

function withCures(remark: Remark, all: Cure[]): Remark {
  const { kind, at } = remark;
  const mends = kind === "luck" || kind === "cause" ? kind : "trap";
  const cures = all.filter(
    (cure) => cure.mends === mends && (mends === "luck" || (at && sameAddress(cure.at, at))),
  );
  return cures.length > 0 ? { ...remark, cures } : remark;
}

function findings(voice: Voice, verdict: Verdict): Remark[] {
  const wins = endingsOf(voice.scenario).filter(({ win }) => win);
  if (!voice.scenario.endings?.length && verdict.stuck.found) return [noEndingRemark(voice)];
  const winnable = wins.some(({ id }) => verdict.endings[id]?.reachable);
  const deadEnds = deadEndRemarks(voice, verdict, winnable);
  const { causes } = verdict;
  const behind = new Set(causes.flatMap((cause) => cause.behind));
  // Stuck from the start is only another way to say that no ending can be reached.
  const foregone = Object.values(verdict.endings).every(({ reachable }) => reachable === false)
    ? causes.find((cause) => cause.behind.some((name) => Object.hasOwn(verdict.endings, name)))
    : undefined;
  const loose = (names: string[]) => names.filter((name) => !behind.has(name));
  const remarks = [
    ...causes.map((cause) =>
      causeRemark(voice, verdict, cause, cause === foregone ? deadEnds : []),
    ),
    ...(foregone ? [] : deadEnds),
    ...(winnable ? [...luckRemark(voice, verdict), chanceRemark(voice, verdict)] : []),
    ...(wins.length === 0 ? [noWinRemark(voice)] : []),
    ...(verdict.complete ? [] : [unsettledRemark(voice, verdict)]),
    ...loose(missedEndings(verdict)).map((id) => missedRemark(voice, verdict, id)),
    ...reachedRemarks(voice, verdict),
    ...unreachableRemarks(voice, verdict, loose(verdict.unreachable)),
  ].sort((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone));
  if (remarks.some(({ tone }) => tone === "fault" || tone === "risk")) return remarks;
  const headline = phrase(voice, {
    zh: "已证明：怎么玩都不会卡死，每个结局、每处内容都到得了",
    en: "Proved: no play gets stuck, and every ending and all content can be reached",
  });
  return [{ kind: "clear", tone: "good", headline, details: [] }, ...remarks];
}

function noEndingRemark(voice: Voice): Remark {
  const headline = phrase(voice, {
    zh: "还没有结局，游戏无法结束",
    en: "There is no ending yet, so the game cannot end",
  });
  const sentence = phrase(voice, {
    zh: "添加一个结局并标为胜利，就能检查玩家到不到得了。",
    en: "Add one and mark it as a win, to learn whether a player can get there.",
  });
  return { kind: "ending", tone: "fault", headline, details: [{ sentence }] };
}

function noWinRemark(voice: Voice): Remark {
  const headline = phrase(voice, {
    zh: "还没有哪个结局标为胜利",
    en: "No ending is marked as a win yet",
  });
  const sentence = phrase(voice, {
    zh: "标上之后，才能查出玩家会不会提前失去胜机、要不要靠运气。",
    en: "Mark one to learn whether the win can be lost early, or needs luck.",
  });
  return { kind: "ending", tone: "risk", headline, details: [{ sentence }] };
}

function luckRemark(
  voice: Voice,
  { luckless: { found, walkthrough, hangs_on = [] } }: Verdict,
): Remark[] {
  if (walkthrough) {
    const headline = phrase(
      voice,
      { zh: "技能检定全部失败也能获胜{0}", en: "It can be won with every skill check failed{0}" },
      stepCount(voice, walkthrough),
    );
    return [{ kind: "luck", tone: "good", headline, details: [], walkthrough }];
  }
  if (found === null) return [];
  const headline = phrase(voice, {
    zh: "获胜要靠运气，关键在这些检定",
    en: "Winning takes luck: it hangs on these checks",
  });
  const details = hangs_on.map((at) => ({ at, sentence: words(describeAddress(voice, at)) }));
  return [{ kind: "luck", tone: "risk", headline, details }];
}

/** Whether the chance of winning is told as one figure, and not as a range. */
export const hasExactChance = ({ win_chance: { low, high } }: Verdict) => high - low < 0.001;

function chanceRemark(voice: Voice, verdict: Verdict): Remark {
  const { low, high } = verdict.win_chance;
  // Rounded outward, so that a bound stays a bound and 99.96% is not called certain.
  const percent = (chance: number, round: (value: number) => number) =>
    words(`${round(Math.round(chance * 1e6) / 1e3) / 10}%`);
  const [least, most] = [percent(low, Math.floor), percent(high, Math.ceil)];
  const headline = hasExactChance(verdict)
    ? phrase(
        voice,
        {
          zh: "走最好的路线，获胜的机会是 {0}",
          en: "With the best play, the chance of winning is {0}",
        },
        least,
      )
    : phrase(
        voice,
        {
          zh: "走最好的路线，获胜的机会在 {0} 到 {1} 之间（局面太多，没能算准）",
          en: "With the best play, the chance of winning is between {0} and {1} (too many positions to be exact)",
        },
        least,
        most,
      );
  return { kind: "chance", tone: "plain", headline, details: [] };
}

function reachedRemarks(voice: Voice, verdict: Verdict): Remark[] {
  return Object.entries(verdict.endings).flatMap(([id, { walkthrough }]): Remark[] => {
    if (!walkthrough) return [];
    const headline = phrase(
      voice,
      { zh: "结局 {0} 可以到达{1}", en: "The ending {0} can be reached{1}" },
      endingName(voice, id),
      stepCount(voice, walkthrough),
    );
    return [{ kind: "ending", tone: "plain", headline, details: [], walkthrough }];
  });
}

function unsettledRemark(voice: Voice, verdict: Verdict): Remark {
  const open = [
    ...(verdict.stuck.found === null
      ? [phrase(voice, { zh: "会不会卡死", en: "whether play can get stuck" })]
      : []),
    ...(verdict.doomed.found === null
      ? [phrase(voice, { zh: "会不会提前失去胜机", en: "whether the win can be lost early" })]
      : []),
    ...(verdict.luckless.found === null
      ? [phrase(voice, { zh: "要不要靠运气", en: "whether it takes luck" })]
      : []),
    ...Object.keys(verdict.endings).flatMap((id) =>
      verdict.endings[id]?.reachable === null ? [endingName(voice, id)] : [],
    ),
    ...verdict.unsettled.slice(0, MOST_NAMED).map((name) => contentName(voice, name)),
    ...(verdict.unsettled.length > MOST_NAMED ? [words("…")] : []),
  ];
  // Such a question has no name, and is all that can be left.
  if (open.length === 0)
    open.push(
      phrase(voice, {
        zh: "会不会遇到某个没有线索的提问",
        en: "whether a question with no clue comes up",
      }),
    );
  const hard = verdict.hard.map((id) =>
    id === "hp"
      ? phrase(voice, { zh: "生命", en: "HP" })
      : id === "san"
        ? phrase(voice, { zh: "理智", en: "SAN" })
        : mention(voice, id),
  );
  const sentence = phrase(
    voice,
    {
      zh: "最费工夫的是：{0}。给变量设上下限，或者多给些时间，通常就能查清。",
      en: "Hardest to follow: {0}. Bounds on variables, or more time, usually settle it.",
    },
    listed(voice, hard),
  );
  const headline = phrase(
    voice,
    { zh: "时间内没能查清：{0}", en: "Not settled in the time given: {0}" },
    listed(voice, open),
  );
  return {
    kind: "unsettled",
    tone: "risk",
    headline,
    details: hard.length > 0 ? [{ sentence }] : [],
  };
}
