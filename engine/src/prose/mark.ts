import { PLAYER, type Scenario } from "@casewright/schemas";
import { findRecord } from "../draft";
import { parseMark } from "../format";
import { BEAT_STATUS_NAMES, mention, nameOf } from "./names";
import { phrase, plainText, type Sentence, type Voice, type Wording, words } from "./sentence";

type Use = "holds" | "fails" | "set" | "unset";

/** `{0}` is the record and `{1}` the word. */
const WORDINGS = {
  fact: {
    holds: {
      zh: "已知 {0}",
      en: "{0} is known",
      book: { zh: "已知{0}", en: "the player has the clue {0}" },
    },
    fails: {
      zh: "未知 {0}",
      en: "{0} is not known",
      book: { zh: "还不知道{0}", en: "the player lacks the clue {0}" },
    },
    set: { zh: "揭示线索 {0}", en: "Reveal {0}" },
  },
  switch: {
    holds: { zh: "{0} 为开", en: "{0} is on" },
    fails: { zh: "{0} 为关", en: "{0} is off" },
    set: { zh: "打开开关 {0}", en: "Turn on {0}" },
    unset: { zh: "关闭开关 {0}", en: "Turn off {0}" },
  },
  selfSwitch: {
    holds: { zh: "{0} 的独立开关 {1} 为开", en: "self switch {1} of {0} is on" },
    fails: { zh: "{0} 的独立开关 {1} 为关", en: "self switch {1} of {0} is off" },
    set: { zh: "打开 {0} 的独立开关 {1}", en: "Turn on self switch {1} of {0}" },
    unset: { zh: "关闭 {0} 的独立开关 {1}", en: "Turn off self switch {1} of {0}" },
  },
  held: {
    holds: { zh: "持有 {0}", en: "holding {0}", book: { zh: "持有{0}", en: "the player has {0}" } },
    fails: {
      zh: "未持有 {0}",
      en: "not holding {0}",
      book: { zh: "没有{0}", en: "the player does not have {0}" },
    },
    set: { zh: "获得 {0}", en: "Gain {0}" },
    unset: { zh: "失去 {0}", en: "Lose {0}" },
  },
  open: {
    holds: { zh: "{0} 已打开", en: "{0} is open" },
    fails: { zh: "{0} 未打开", en: "{0} is not open" },
    set: { zh: "打开 {0}", en: "Open {0}" },
    unset: { zh: "合上 {0}", en: "Close {0}" },
  },
  state: {
    holds: { zh: "{0} 有状态“{1}”", en: "{0} is “{1}”" },
    fails: { zh: "{0} 没有状态“{1}”", en: "{0} is not “{1}”" },
    set: { zh: "{0} 加上状态“{1}”", en: "Make {0} “{1}”" },
    unset: { zh: "{0} 去掉状态“{1}”", en: "Make {0} no longer “{1}”" },
  },
  beat: {
    holds: { zh: "情节 {0} {1}", en: "{0} is {1}" },
    fails: { zh: "情节 {0} 并非{1}", en: "{0} is not {1}" },
    set: {
      zh: "情节 {0} → {1}",
      en: "Mark {0} as {1}",
      book: { zh: "情节“{0}”{1}", en: "In the plot, {0} is now {1}" },
    },
  },
  inside: {
    holds: {
      zh: "身处 {0}",
      en: "at {0}",
      book: { zh: "调查员在{0}", en: "the player is at {0}" },
    },
    fails: {
      zh: "不在 {0}",
      en: "not at {0}",
      book: { zh: "调查员不在{0}", en: "the player is not at {0}" },
    },
  },
  visited: {
    holds: { zh: "到过 {0}", en: "{0} has been visited" },
    fails: { zh: "没到过 {0}", en: "{0} has not been visited" },
  },
  reach: {
    holds: {
      zh: "{0} 在身边",
      en: "{0} is in reach",
      book: { zh: "{0}在场", en: "{0} is present" },
    },
    fails: {
      zh: "{0} 不在身边",
      en: "{0} is out of reach",
      book: { zh: "{0}不在场", en: "{0} is not present" },
    },
  },
  played: {
    holds: { zh: "{0} 在队伍中", en: "{0} is with the party" },
    fails: { zh: "{0} 不在队伍中", en: "{0} is not with the party" },
  },
  acting: {
    holds: {
      zh: "由 {0} 行动",
      en: "{0} is acting",
      book: { zh: "行动的是{0}", en: "it is {0} who acts" },
    },
    fails: {
      zh: "不由 {0} 行动",
      en: "{0} is not acting",
      book: { zh: "行动的不是{0}", en: "it is not {0} who acts" },
    },
  },
  hostile: {
    holds: { zh: "{0} 敌对", en: "{0} is hostile" },
    fails: { zh: "{0} 不敌对", en: "{0} is not hostile" },
    set: {
      zh: "与 {0} 开战",
      en: "Start a fight with {0}",
      book: { zh: "{0}动手，进入战斗", en: "{0} attacks: a fight begins" },
    },
    unset: { zh: "{0} 停战", en: "{0} stops fighting" },
  },
  down: {
    holds: { zh: "{0} 已倒下", en: "{0} is down" },
    fails: { zh: "{0} 未倒下", en: "{0} is not down" },
  },
  /** A keeper has no switches, only a sheet with boxes to tick. */
  tick: {
    holds: { zh: "已勾选「{0}」", en: "“{0}” is ticked" },
    fails: { zh: "未勾选「{0}」", en: "“{0}” is not ticked" },
    set: { zh: "勾选「{0}」", en: "Tick “{0}”" },
    unset: { zh: "擦去「{0}」", en: "Untick “{0}”" },
  },
  /** A book without its machinery has no such sheet. */
  told: {
    holds: { zh: "「{0}」成立", en: "“{0}” is so" },
    fails: { zh: "「{0}」不成立", en: "“{0}” is not so" },
    set: { zh: "此后「{0}」成立", en: "“{0}” is now so" },
    unset: { zh: "「{0}」不再成立", en: "“{0}” is no longer so" },
  },
} satisfies Record<string, Partial<Record<Use, Wording>>>;

function kindOf(scenario: Scenario, id: string, word: string | undefined): keyof typeof WORDINGS {
  const { table, index = 0 } = findRecord(scenario, id) ?? {};
  const canFight = table === "npcs" && scenario.npcs?.[index]?.hp !== undefined;
  if (canFight && (word === "hostile" || word === "down")) return word;
  if (table === "investigators" && word === "acting") return word;
  if (word === undefined) {
    return table === "facts" ? "fact" : table === "investigators" ? "played" : "switch";
  }
  if (table === "events") return "selfSwitch";
  if (table === "beats") return "beat";
  if (table === "locations" && word === "visited") return "visited";
  if (word === "here") return table === "locations" ? "inside" : "reach";
  const isSomeone = table === "npcs" || table === "investigators" || id === PLAYER;
  return !isSomeone && (word === "held" || word === "open") ? word : "state";
}

export const isClue = ({ scenario }: Voice, mark: unknown): mark is string =>
  typeof mark === "string" && findRecord(scenario, mark)?.table === "facts";

/** The box of the book's record sheet that a mark stands for, if it stands for one. */
export function tickLabel(voice: Voice, mark: string): string | undefined {
  const { scenario, language } = voice;
  const { id, word } = parseMark(mark);
  const table = findRecord(scenario, id)?.table;
  const name = id === "pc" ? plainText(mention(voice, id)) : nameOf(scenario, id);
  const kind = kindOf(scenario, id, word);
  if (kind === "switch") return !table || table === "switches" ? name : undefined;
  if (kind === "selfSwitch") return `${name} ${word}`;
  return kind === "state"
    ? { zh: `${name}：${word}`, en: `${name}: ${word}` }[language]
    : undefined;
}

export function describeMark(voice: Voice, mark: string, use: Use): Sentence {
  const box = voice.isBook && tickLabel(voice, mark);
  const hasSheet = voice.scenario.machinery !== "none";
  if (box) return phrase(voice, WORDINGS[hasSheet ? "tick" : "told"][use], words(box));
  const { id, word } = parseMark(mark);
  const kind = kindOf(voice.scenario, id, word);
  const wordings: Partial<Record<Use, Wording>> = WORDINGS[kind];
  const record = mention(voice, id);
  const wording = wordings[use];
  if (!wording) {
    const state = describeMark(voice, mark, use === "set" ? "holds" : "fails");
    return phrase(voice, { zh: "无法执行：{0}", en: "Cannot be done: {0}" }, state);
  }
  const status = kind === "beat" && Object.entries(BEAT_STATUS_NAMES).find(([key]) => key === word);
  return phrase(voice, wording, record, words(status ? status[1][voice.language] : word));
}
