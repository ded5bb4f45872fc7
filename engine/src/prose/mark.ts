import { findRecord } from "../draft";
import { parseMark } from "../format";
import { BEAT_STATUS_NAMES, mention } from "./names";
import { type Phrasing, phrase, type Sentence, type Voice, words } from "./sentence";

type Use = "holds" | "fails" | "set" | "unset";

/** `{0}` is the record and `{1}` the word. */
const WORDINGS = {
  fact: {
    holds: ["已知 {0}", "{0} is known"],
    fails: ["未知 {0}", "{0} is not known"],
    set: ["揭示线索 {0}", "Reveal {0}"],
  },
  switch: {
    holds: ["{0} 为开", "{0} is on"],
    fails: ["{0} 为关", "{0} is off"],
    set: ["打开开关 {0}", "Turn on {0}"],
    unset: ["关闭开关 {0}", "Turn off {0}"],
  },
  selfSwitch: {
    holds: ["{0} 的独立开关 {1} 为开", "self switch {1} of {0} is on"],
    fails: ["{0} 的独立开关 {1} 为关", "self switch {1} of {0} is off"],
    set: ["打开 {0} 的独立开关 {1}", "Turn on self switch {1} of {0}"],
    unset: ["关闭 {0} 的独立开关 {1}", "Turn off self switch {1} of {0}"],
  },
  held: {
    holds: ["持有 {0}", "holding {0}"],
    fails: ["未持有 {0}", "not holding {0}"],
    set: ["获得 {0}", "Gain {0}"],
    unset: ["失去 {0}", "Lose {0}"],
  },
  open: {
    holds: ["{0} 已打开", "{0} is open"],
    fails: ["{0} 未打开", "{0} is not open"],
    set: ["打开 {0}", "Open {0}"],
    unset: ["合上 {0}", "Close {0}"],
  },
  state: {
    holds: ["{0} 有状态“{1}”", "{0} is “{1}”"],
    fails: ["{0} 没有状态“{1}”", "{0} is not “{1}”"],
    set: ["{0} 加上状态“{1}”", "Make {0} “{1}”"],
    unset: ["{0} 去掉状态“{1}”", "Make {0} no longer “{1}”"],
  },
  beat: {
    holds: ["情节 {0} {1}", "{0} is {1}"],
    fails: ["情节 {0} 并非{1}", "{0} is not {1}"],
    set: ["情节 {0} → {1}", "Mark {0} as {1}"],
  },
  inside: { holds: ["身处 {0}", "at {0}"], fails: ["不在 {0}", "not at {0}"] },
  visited: {
    holds: ["到过 {0}", "{0} has been visited"],
    fails: ["没到过 {0}", "{0} has not been visited"],
  },
  reach: {
    holds: ["{0} 在身边", "{0} is in reach"],
    fails: ["{0} 不在身边", "{0} is out of reach"],
  },
  played: { holds: ["扮演 {0}", "playing {0}"], fails: ["未扮演 {0}", "not playing {0}"] },
} satisfies Record<string, Partial<Record<Use, Phrasing>>>;

function kindOf(table: string | undefined, word: string | undefined): keyof typeof WORDINGS {
  if (word === undefined) {
    return table === "facts" ? "fact" : table === "investigators" ? "played" : "switch";
  }
  if (table === "events") return "selfSwitch";
  if (table === "beats") return "beat";
  if (table === "locations" && word === "visited") return "visited";
  if (word === "here") return table === "locations" ? "inside" : "reach";
  return table !== "npcs" && (word === "held" || word === "open") ? word : "state";
}

export function describeMark(voice: Voice, mark: string, use: Use): Sentence {
  const { id, word } = parseMark(mark);
  const kind = kindOf(findRecord(voice.scenario, id)?.table, word);
  const wordings: Partial<Record<Use, Phrasing>> = WORDINGS[kind];
  const record = mention(voice, id);
  const wording = wordings[use];
  if (!wording) {
    const state = describeMark(voice, mark, use === "set" ? "holds" : "fails");
    return phrase(voice, "无法执行：{0}", "Cannot be done: {0}", state);
  }
  const status = kind === "beat" && Object.entries(BEAT_STATUS_NAMES).find(([key]) => key === word);
  return phrase(voice, ...wording, record, words(status ? status[1][voice.language] : word));
}
