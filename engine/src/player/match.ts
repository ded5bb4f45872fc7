import { type Language, LOOK_VERBS } from "@casewright/schemas";
import { foldAnswer } from "../format";
import type { View } from "../play";
import { type Choice, choicesOf, doneBy } from "./choices";

/** Verbs that players use for one another. */
const SYNONYMS: readonly (readonly string[])[] = [
  [...LOOK_VERBS, "看", "检查", "inspect", "x"],
  ["拿起", "取走", "拿", "捡", "take", "get", "grab", "pick up"],
  ["交谈", "说话", "聊", "talk", "speak"],
  ["阅读", "读", "read"],
  ["攻击", "打", "揍", "attack", "hit", "fight"],
];
const GOING = ["去", "走", "进", "回", "前往", "go", "enter", "walk"];
/** What can stand around a deed without changing which deed it is, or whether it is done. */
const PADDING = `我们 咱 想 要 先 再 就 来 去 请 把 将 那 这 个 只 本 扇 张 封 件 一下 试着 尝试 吧 了 的 地 得 起 走 开 上 里 到 向 往 跟 和 与 对 用 仔细 小心 悄悄 轻轻 慢慢 赶紧 快 力
  i we ll d m let s me us want like will try going please now then this that my with up into back carefully quietly`;
const NEGATION = /^(?:[不没别勿莫未非无甭拒弃]|no|not|never|t|dont|without|refuse|decline)$/u;
const FILLERS = new Set(["the", "a", "an", "of", "to", "in", "on", "at", "and"]);

/** Each Chinese character is a word of its own. */
const wordsOf = (text: string) =>
  (foldAnswer(text).match(/\p{Script=Han}|[^\p{Script=Han}\p{P}\p{Z}]+/gu) ?? []).filter(
    (word) => !FILLERS.has(word),
  );

/** The length of the longest run of the name's words that was typed, if that is enough to mean the name. */
function overlap(typed: string[], name: string | undefined): number {
  const words = wordsOf(name ?? "");
  const line = ` ${typed.join(" ")} `;
  for (let length = words.length; length > 0; length--) {
    for (let from = words.length - length; from >= 0; from--) {
      const run = words.slice(from, from + length);
      // One character means a longer name only as its last, which names the kind of thing.
      const telling = run.join("").length > 1 || from === words.length - 1;
      if (telling && line.includes(` ${run.join(" ")} `))
        return length + Number(length === words.length);
    }
  }
  return 0;
}

const synonymsOf = (verbs: (string | undefined)[]) =>
  SYNONYMS.filter((group) => verbs.some((verb) => group.includes(foldAnswer(verb ?? "")))).flat();

function verbScore(typed: string[], verbs: (string | undefined)[]): number {
  const line = ` ${typed.join(" ")} `;
  const akin = synonymsOf(verbs).some((verb) => line.includes(` ${wordsOf(verb).join(" ")} `));
  // A Chinese verb is told by its first character: 撬 is 撬开.
  // 打 begins too many to tell any.
  const begun = verbs.some((verb) => {
    const [first = ""] = wordsOf(verb ?? "");
    return first !== "打" && typed.includes(first);
  });
  const whole = verbs.map((verb) => {
    const words = wordsOf(verb ?? "");
    return words.length > 0 && line.includes(` ${words.join(" ")} `) ? words.length + 1 : 0;
  });
  return Math.max(...whole, Number(akin || begun));
}

const bareHands = ({ command, weapon }: Choice) =>
  command?.do === "attack" && !weapon ? "徒手 空手 bare hands" : undefined;

/** Whether each negation among `words` stands in `others` too, beside the same word. */
function negationsStandIn(words: string[], others: string[]): boolean {
  const line = ` ${others.join(" ")} `;
  return words.every(
    (word, at) =>
      !NEGATION.test(word) ||
      [`${words[at - 1]} ${word}`, `${word} ${words[at + 1]}`].some((pair) =>
        line.includes(` ${pair} `),
      ),
  );
}

/**
 * Whether the text says this choice and nothing else. Any other word may be a refusal, a doubt or
 * another deed (不撬锁, 能撬锁吗, 谁撬了锁), and no list of those would be whole.
 */
function saysOnly(text: string, choice: Choice, view: View): boolean {
  const { label, subject, skill, command } = choice;
  const typed = wordsOf(text);
  const names = [label, subject, skill, bareHands(choice)].flatMap((name) => [
    ...wordsOf(name ?? ""),
    "",
  ]);
  const around =
    command?.do === "go"
      ? [...GOING, "看", overlap(typed, label) ? "从 经过 through by" : ""]
      : [...synonymsOf([label]), ...view.inventory.map(({ name }) => name)];
  const known = new Set([...names, ...wordsOf([PADDING, ...around].join(" "))]);
  return (
    !/[?？]/.test(text) &&
    typed.every((word) => known.has(word)) &&
    negationsStandIn(typed, names) &&
    (command?.do === "go" || negationsStandIn(wordsOf(label), typed))
  );
}

export interface Match {
  /** What the text means, if it names one thing clearly. */
  choice?: Choice;
  /** Otherwise what it might mean. */
  candidates: Choice[];
}

/** Matches typed text to what the view offers, by name. It never guesses between several, or past a word that it does not know. */
export function matchInput(view: View, text: string, language: Language): Match {
  if (view.question?.kind === "ask")
    return { choice: { answer: text, label: text }, candidates: [] };
  const { who, rest } = splitActor(view, text);
  const { choice, candidates } = matchDeed(view, rest, language);
  if (who === undefined) return { choice, candidates };
  // The name may instead begin that of a thing or an answer.
  const whole = matchDeed(view, text, language);
  if (whole.choice && !choice?.command) return whole;
  return {
    choice: choice && doneBy(choice, who),
    candidates: candidates.map((each) => doneBy(each, who)),
  };
}

/** Takes a member's name off the front of a line: 让贺长庚撬锁, 长庚：撬锁, "have Ada pick the lock". */
export function splitActor({ party }: View, text: string): { who?: string; rest: string } {
  const line = text
    .normalize("NFKC")
    .trim()
    .replace(/^(?:[让由叫请派]|(?:let|have)\s)\s*/i, "");
  const fits = party.flatMap(({ id, name }) => {
    const whole = name.normalize("NFKC");
    const given = /^\p{Script=Han}{3,4}$/u.test(whole) ? [whole.slice(-2)] : whole.split(/[\s·]+/);
    return [whole, ...given].flatMap((said) => {
      const rest = line.slice(said.length);
      const begins = said !== "" && line.slice(0, said.length).toLowerCase() === said.toLowerCase();
      return begins && !/^(?:[a-z的'’]|$)/i.test(rest) ? { who: id, rest } : [];
    });
  });
  const shortest = Math.min(...fits.map(({ rest }) => rest.length));
  const best = fits.filter(({ rest }) => rest.length === shortest);
  const [first] = best;
  if (!first || best.some(({ who }) => who !== first.who)) return { rest: text };
  return { who: first.who, rest: first.rest.replace(/^[\s:,]+/, "") };
}

function matchDeed(view: View, text: string, language: Language): Match {
  const typed = wordsOf(text);
  const line = typed.join(" ");
  const choices = choicesOf(view, language);
  const scored = choices.map((choice) => {
    const { label, subject, skill, weapon, command, answer } = choice;
    if (!command) {
      const exact = line !== "" && [label, answer].some((name) => wordsOf(name).join(" ") === line);
      const part = line !== "" && ` ${wordsOf(label).join(" ")} `.includes(` ${line} `);
      const whole = overlap(typed, label) > wordsOf(label).length;
      return {
        choice,
        score: exact ? 3 : Number(part || whole),
        clear: exact || part || whole,
        exact,
      };
    }
    const named = overlap(typed, subject);
    if (command.do === "go") {
      const place = Math.max(named, overlap(typed, label));
      const going = GOING.some((verb) => verbScore(typed, [verb]) > 1);
      const exact = [subject, label].some((name) => wordsOf(name ?? "").join(" ") === line);
      const score = place && place + Math.min(named, overlap(typed, label)) + Number(going);
      return { choice, score, clear: exact || going, exact };
    }
    const verb = verbScore(typed, [label, skill]);
    const exact = [label, skill].some((name) => wordsOf(name ?? "").join(" ") === line);
    const armed = overlap(typed, weapon ?? bareHands(choice));
    return {
      choice,
      score: verb + named + armed,
      clear: verb > 1 || (verb > 0 && named > 0),
      exact,
    };
  });
  const found = scored.filter(({ score }) => score > 0);
  const clear = found.filter((each) => each.clear);
  const pool = clear.length > 0 ? clear : found;
  const top = Math.max(...pool.map(({ score }) => score));
  const best = pool.filter(({ score }) => score === top);
  const [only] = best;
  const sure =
    best.length === 1 && only?.clear && (only.exact || saysOnly(text, only.choice, view));
  return sure
    ? { choice: only.choice, candidates: [] }
    : { candidates: best.map(({ choice }) => choice) };
}
