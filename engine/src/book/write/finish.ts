/** Turns a draft into a book's blocks: names become links, and no id or placeholder is left. */

import { findRecord } from "../../draft";
import { fillPlaceholders } from "../../format";
import { mention, plainText, type Voice } from "../../prose";
import type { Block, Run } from "../model";
import { type Draft, type DraftText, locationNumbers, pick } from "./draft";

/** Shows what the keeper is to fill in as they read. */
const withBlanks = (voice: Voice, text: string) =>
  !text.includes("{{")
    ? text
    : fillPlaceholders(text, (id) => {
        const name =
          id === "time"
            ? pick(voice, { zh: "当前时间", en: "the time" })
            : plainText(mention(voice, id));
        return pick(voice, { zh: `〔${name}〕`, en: `[${name}]` });
      });

const FULL_WIDTH = /[\p{Script=Han}\u3000-\u303f\uff00-\uffef“”]/u;

export function finish(voice: Voice, drafts: Draft[]): Block[] {
  const numbers = locationNumbers(voice.scenario);
  const anchors = new Map<string | undefined, string>();
  drafts.forEach((draft, position) => {
    if (draft.kind === "heading" && draft.id) anchors.set(draft.id, `s${position}`);
  });

  function runsOf({ text: written, style, marks, ref }: DraftText[number]): Run[] {
    const text = withBlanks(voice, written);
    if (!ref) return [{ text, style, marks }];
    const name: Run = { text, style: "strong", marks, link: anchors.get(ref.id) };
    const around = (before: string, after: string) => [{ text: before }, name, { text: after }];
    switch (findRecord(voice.scenario, ref.id)?.table) {
      case "locations":
        return around(
          "",
          pick(voice, { zh: `（${numbers.get(ref.id)}）`, en: ` (${numbers.get(ref.id)})` }),
        );
      case "facts":
        return voice.language === "zh" && !/^[《【].*[》】]$/.test(text)
          ? around("【", "】")
          : [name];
      default:
        return [name];
    }
  }

  const polish = (text: DraftText): Run[] => {
    const runs = text.flatMap(runsOf).filter((run) => run.text !== "");
    return voice.language === "zh" ? closeUp(runs) : runs;
  };

  return drafts.map((draft, position): Block => {
    switch (draft.kind) {
      case "heading": {
        const { id, text, ...rest } = draft;
        return { ...rest, text: withBlanks(voice, text), anchor: `s${position}` };
      }
      case "paragraph":
      case "bullet":
        return { ...draft, text: polish(draft.text) };
      case "table":
        return {
          ...draft,
          head: draft.head?.map(polish),
          rows: draft.rows.map((row) => row.map(polish)),
        };
      case "picture":
        return { ...draft, caption: withBlanks(voice, draft.caption) };
      default:
        return draft;
    }
  });
}

/** The editor's sentences set names off with spaces, which printed Chinese does without. */
function closeUp(runs: Run[]): Run[] {
  const wide = (character: string | undefined) => FULL_WIDTH.test(character ?? "");
  return runs.map((run, position) => {
    let { text } = run;
    if (text[0] === " " && wide(text[1]) && wide(runs[position - 1]?.text.at(-1))) {
      text = text.slice(1);
    }
    if (text.at(-1) === " " && wide(text.at(-2)) && wide(runs[position + 1]?.text[0])) {
      text = text.slice(0, -1);
    }
    return { ...run, text };
  });
}
