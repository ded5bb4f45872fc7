import { mechanicsIn } from "../cues";
import { changeLinks, narrow } from "../format";

const SENTENCE = /[^。！？；!?\n]+?(?:[。！？；!?]+|\.(?=\s)|$)[”」’）)]*/gm;

/** Where each sentence of a line stands. */
export const sentencesOf = (line: string) =>
  [...line.matchAll(SENTENCE)]
    .filter(([words]) => /\p{L}/u.test(words))
    .map(({ 0: words, index }) => ({
      from: index + words.search(/[^\s\ufffc]/),
      to: index + words.length,
    }));

const isChinese = (text: string) => /\p{Script=Han}/u.test(text);

/** Whether a stretch is a name or a heading, and not a sentence. */
export const isTitle = (text: string) =>
  text.length <= (isChinese(text) ? 24 : 60) && !/[。！？；，\n]|[.!?]$/.test(text);

const ORNAMENT = /^[\s#*◆●※■▲·【[（(“「-]+|[\s*】\]）)”」:：]+$/g;
const LEAD_IN =
  /^.{0,12}?(?:发现|得知|注意到|看出|看到|看见|听见|听到|找到|想起|查到|知道)了?[，,：:]?(?=.{4})/;

const FOR_KEEPER =
  /[[※]|[（(]?(?:KP|PL|守[秘密]人|玩家|达成条件|见下|跳转|理智值)|\dd\d|\b(?:keeper|players?)\b/i;

/** A heading, or a line that only leads in to the next. */
const isLabel = (text: string) => /^[^。]*[：:]$/.test(text) || isTitle(text);

const speaksToKeeper = (text: string) => FOR_KEEPER.test(narrow(text));

/** Whether a sentence after a check's own could be told to players as it stands. */
export const isTellable = (sentence: string) =>
  OUTCOME.test(sentence) || !(isLabel(sentence) || speaksToKeeper(sentence));

/**
 * As much of a paragraph as may be read aloud: its sentences up to the first that has a roll or a word
 * to the keeper. A lead-in that only names the scene is left out.
 */
export function narrationOf(line: string, scene: string) {
  const [lead = ""] = /^[^，。：:]{1,16}[：:] ?/.exec(line) ?? [];
  const from = lead.includes(scene) ? lead.length : 0;
  const doubts = [
    narrow(line).search(FOR_KEEPER),
    line.indexOf("【"),
    mechanicsIn(line)[0]?.from ?? -1,
  ];
  const doubt = Math.min(...doubts.filter((place) => place >= 0));
  const last = sentencesOf(line).findLast(({ to }) => to > from && to <= doubt);
  return last && !isLabel(line.slice(from, last.to)) ? { from, to: last.to } : undefined;
}

const IF_SO =
  "如果|若|检定|成功|失败|的话|之?后|的人|者|则|时|就|便|还|才|即?可以?|能够?|会|调查员们?";
const LEARNS =
  "发现|得知|注意到|看出|看到|看见|听见|听到|想起|查到|知道?|确认|reveals?|shows?|notices?|learns?";
const THEN = new RegExp(
  `^(?:[，,：: ]|${IF_SO}|on |a |success|succeeds?|failure|fails?)*(?:(?:${LEARNS})(?:了| that)?[，,：: ]*)?`,
  "i",
);
const GOES_ON = /^(?:或|再|然后|否则|or |then )/i;
const OUTCOME = /^(?:如果|若是?|检定|on a |on )?(?:(?:困难|极难|大)?成功|(失败|failure)|success)/i;

/** The words after the check with which a sentence opens, without the brackets of an aside. */
function afterCheck(sentence: string) {
  const text = sentence.replace(/^\[(.*?)\]?$|^([^[]*)\]$/s, "$1$2");
  const cue = mechanicsIn(text.split(/[。\n]/)[0] ?? "").find(({ check }) => check);
  return { text, cue, rest: text.slice(cue?.to).replace(/^[，,：: ]+/, "") };
}

export const tellsFailure = (sentence: string) =>
  Boolean(OUTCOME.exec(afterCheck(sentence).rest)?.[1]);

/** What players are told of a sentence: not the check with which it opens, nor "can discover". */
export function outcomeOf(sentence: string): string {
  const { text, cue, rest } = afterCheck(sentence);
  const told = cue || OUTCOME.test(rest) ? rest.replace(THEN, "") : rest;
  const isClause = cue && /^[，,：:]/.test(text.slice(cue.to)) && !GOES_ON.test(rest);
  return /\p{L}{2}/u.test(told) && (told !== rest || isClause || cue?.from === 0)
    ? told.replace(/^[a-z]/, (first) => first.toUpperCase())
    : text;
}

/** A short name for a stretch of text, from its first words. */
export function titleOf(text: string): string {
  const [line = ""] = text.trim().split("\n");
  if (isTitle(line)) return line.replace(ORNAMENT, "") || line;
  const most = isChinese(line) ? 14 : 40;
  const clauses = line
    .replace(LEAD_IN, "")
    .replace(ORNAMENT, "")
    .split(/[，。；：！？]|[,.;:!?](?:\s|$)/);
  const clause = [...(clauses.find((words) => words.length > 3) ?? clauses[0] ?? "")];
  return clause.length > most
    ? `${clause.slice(0, most - 1).join("")}…`
    : clause.join("") || line.slice(0, most);
}

const UNCOUNTED = /\\|^[ \t]*(?:#+|[->]|\d+\.) |[*|`~]+|-{3,}/gm;

/** As Word counts: each Chinese character and full-width mark is a word. */
export function countWords(prose: string): number {
  const text = changeLinks(prose, ({ id, label }) => (id ? label : "")).replace(UNCOUNTED, "");
  let [count, inWord] = [0, false];
  for (const char of text) {
    const code = char.codePointAt(0) as number;
    const isSpace = code <= 32 || code === 0x3000 || code === 0xa0;
    const isWide = code >= 0x2e80 || (code >= 0x2014 && code <= 0x2026 && code !== 0x2019);
    if (!isSpace && (isWide || !inWord)) count++;
    inWord = !isSpace && !isWide;
  }
  return count;
}
