import { type Language, LOOK_VERBS } from "@casewright/schemas";
import type { View } from "../play";
import { foldAnswer } from "../rules";
import { type Choice, choicesOf } from "./choices";

/** Verbs that players use for one another. */
const SYNONYMS: readonly (readonly string[])[] = [
  [...LOOK_VERBS, "看", "检查", "inspect", "x"],
  ["拿起", "取走", "拿", "捡", "take", "get", "grab", "pick up"],
  ["交谈", "说话", "聊", "talk", "speak"],
  ["阅读", "读", "read"],
];
const GOING = ["去", "走", "进", "回", "前往", "go", "enter", "walk"];
const NEGATION = /(?<![特告分区识级类性个离])别|不[要想去用再]|\b(?:don't|dont|do not|never)\b/u;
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

function verbScore(typed: string[], verbs: (string | undefined)[]): number {
  const line = ` ${typed.join(" ")} `;
  const kin = SYNONYMS.filter((group) =>
    verbs.some((verb) => group.includes(foldAnswer(verb ?? ""))),
  ).flat();
  const akin = kin.some((verb) => line.includes(` ${wordsOf(verb).join(" ")} `));
  // A Chinese verb is told by its first character: 撬 is 撬开.
  const begun = verbs.some((verb) => typed.includes(wordsOf(verb ?? "")[0] ?? ""));
  const whole = verbs.map((verb) => {
    const words = wordsOf(verb ?? "");
    return words.length > 0 && line.includes(` ${words.join(" ")} `) ? words.length + 1 : 0;
  });
  return Math.max(...whole, Number(akin || begun));
}

export interface Match {
  /** What the text means, if it names one thing clearly. */
  choice?: Choice;
  /** Otherwise what it might mean. */
  candidates: Choice[];
}

/** Matches typed text to what the view offers, by name. It never guesses between several. */
export function matchInput(view: View, text: string, language: Language): Match {
  if (view.question?.kind === "ask")
    return { choice: { answer: text, label: text }, candidates: [] };
  const typed = wordsOf(text);
  const line = typed.join(" ");
  const choices = choicesOf(view, language);
  const scored = choices.map((choice) => {
    const { label, subject, skill, command, answer } = choice;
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
    return { choice, score: verb + named, clear: verb > 0 && (named > 0 || exact), exact };
  });
  const found = scored.filter(({ score }) => score > 0);
  const clear = found.filter((each) => each.clear);
  const pool = clear.length > 0 ? clear : found;
  const top = Math.max(...pool.map(({ score }) => score));
  const best = pool.filter(({ score }) => score === top);
  const [only] = best;
  const sure = best.length === 1 && only?.clear && (only.exact || !NEGATION.test(foldAnswer(text)));
  return sure
    ? { choice: only.choice, candidates: [] }
    : { candidates: best.map(({ choice }) => choice) };
}
