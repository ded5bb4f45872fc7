import { mechanicsIn } from "../cues";
import { changeLinks } from "../format";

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

const THEN =
  /^[^，。；：,.;:]{0,12}?(?:发现|得知|注意到|看出|看到|看见|听见|听到|想起|查到|知道|成功|失败|reveals?|shows?|notices?|learns?|succe(?:ss|eds?)|fail(?:ure|s)?)(?:了|后|则|时|的话| that)?[，,：: ]*/i;

/** What players are told of a sentence: not the check with which it opens, nor "can discover". */
export function outcomeOf(text: string): string {
  const cue = mechanicsIn(text.split(/[。\n]/)[0] ?? "").find(({ check }) => check);
  const opens = cue ? text.slice(cue.to).replace(/^[，,：: ]+/, "") : text;
  const isLed = cue
    ? THEN.test(opens)
    : /^(?:如果|若|检定|on a |on )?(?:成功|失败|success|failure)/i.test(text);
  const rest = isLed ? opens.replace(THEN, "") : text;
  return /\p{L}{2}/u.test(rest) ? rest : text;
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
