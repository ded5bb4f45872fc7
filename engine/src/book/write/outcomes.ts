/** Lists of effects as running prose, which breaks into bullets only where play branches. */
import { type Effect, effectPart, KEYS, tagEffect } from "@casewright/schemas";
import { valueAt } from "../../draft";
import {
  describeEffect,
  effectBranches,
  isClue,
  listed,
  mention,
  phrase,
  prose,
  type Sentence,
  series,
  type Voice,
  words,
} from "../../prose";
import { bullet, type Draft, picture } from "./draft";
import { handoutNumber } from "./handouts";

function cluesSentence(voice: Voice, ids: string[]): Sentence {
  const names = series(
    voice,
    ids.map((id) => mention(voice, id)),
  );
  const pages = ids.flatMap((id) => handoutNumber(voice, id) ?? []);
  const en = `${ids.length > 1 ? "Clues" : "Clue"}: {0}` as const;
  return pages.length > 0
    ? phrase(
        voice,
        { zh: "得到线索{0}，把资料 {1} 交给玩家。", en: `${en}; hand over handout {1}.` },
        names,
        listed(voice, pages.map(words)),
      )
    : phrase(voice, { zh: "得到线索{0}。", en: `${en}.` }, names);
}

/** An empty branch is left out where it goes without saying that nothing happens. */
export function branchBullets(voice: Voice, effect: Effect, depth: number): Draft[] {
  return effectBranches(voice, effect).flatMap(({ label, path, effects }) => {
    if (effects.length > 0) return passage(voice, label, effects, depth);
    if (KEYS.failures.includes(String(path[0])) || tagEffect(effect)?.kind === "ask") return [];
    const nothing = phrase(voice, { zh: "没有别的事发生。", en: "Nothing more happens." });
    return bullet(prose(voice, label, nothing), depth);
  });
}

const picturesIn = (effect: Effect) =>
  (effectPart(effect)?.fields ?? []).flatMap(([key, { asset }]) =>
    asset ? picture(valueAt(effect, [key]) as string | undefined, "") : [],
  );

/** One bullet that opens with `lead`. Branches, and whatever follows one, stand beneath it. */
export function passage(
  voice: Voice,
  lead: Sentence,
  effects: readonly Effect[] | undefined,
  depth = 0,
): Draft[] {
  const drafts: Draft[] = [];
  let text = lead;
  let level = depth;
  const flush = () => {
    if (text.length > 0) drafts.push(bullet(text, level));
    text = [];
  };
  let clues: string[] = [];
  for (const [position, effect] of (effects ?? []).entries()) {
    // Clues that are found together share a sentence.
    if (isClue(voice, effect)) clues.push(effect);
    if (clues.length > 0 && isClue(voice, effects?.[position + 1])) continue;
    const sentence =
      clues.length > 0
        ? cluesSentence(voice, clues)
        : describeEffect(voice, effect, effects?.[position - 1]);
    clues = [];
    const resumes = drafts.length > 0 && text.length === 0 && sentence.length > 0;
    text = prose(
      voice,
      resumes && phrase(voice, { zh: "无论如何，接着：", en: "In any case, next:" }),
      text,
      sentence,
    );
    const below = [
      ...picturesIn(effect),
      ...branchBullets(voice, effect, text.length > 0 ? level + 1 : level),
    ];
    const [only] = below;
    // What each investigator does runs on in the sentence, unless it branches.
    if (tagEffect(effect)?.kind === "each" && below.length === 1 && only?.kind === "bullet") {
      const goesOn = position + 1 < (effects?.length ?? 0);
      text = prose(
        voice,
        text,
        only.text,
        goesOn && phrase(voice, { zh: "都做完以后：", en: "When all are done:" }),
      );
      continue;
    }
    if (below.length === 0) continue;
    flush();
    drafts.push(...below);
    level = lead.length > 0 ? depth + 1 : depth;
  }
  flush();
  return drafts;
}
