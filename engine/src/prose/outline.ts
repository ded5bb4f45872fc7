/** Effects with the lists inside them. */
import { type Action, type Effect, innerLists, type Path, tagEffect } from "@casewright/schemas";
import { fieldsOf, listOf } from "../draft";
import { TELLINGS, type Telling } from "./effect";
import { fullStop, phrase, type Sentence, unreadable, type Voice } from "./sentence";

const tellingOf = (effect: Effect) => {
  const kind = tagEffect(effect)?.kind;
  return kind && (TELLINGS[kind] as Telling<Effect>);
};

/** The effect's own line. The lists inside it are its `effectBranches`. */
export function describeEffect(voice: Voice, effect: Effect, previous?: Effect): Sentence {
  const telling = tellingOf(effect);
  if (!telling) return unreadable(voice, effect);
  if (!voice.isBook) return telling.line(voice, effect);
  return telling.book?.(voice, effect, previous) || fullStop(voice, telling.line(voice, effect));
}

export interface EffectBranch {
  /** Empty for the `then` of an `if`, which needs no heading. */
  label: Sentence;
  /** From the effect to the list. */
  path: Path;
  effects: readonly Effect[];
}

/** Every list that an effect has room for, empty ones included; those of its check only where it has them. */
export const effectBranches = (voice: Voice, effect: Effect): EffectBranch[] =>
  innerLists(effect).flatMap(({ path, effects }) => {
    if (!effects && path[0] === "check") return [];
    const heading = tellingOf(effect)?.headings?.[path.at(-1) as string];
    const label =
      typeof heading === "object"
        ? phrase(
            voice,
            { zh: "{0}", en: "{0}", book: { zh: "{0}：", en: "{0}:" } },
            phrase(voice, heading),
          )
        : (heading?.(voice, effect, path) ?? []);
    return { label, path, effects: effects ?? [] };
  });

export interface OutlineLine {
  depth: number;
  sentence: Sentence;
}

/** A whole list as an indented outline, without its empty branches. */
export function describeEffects(
  voice: Voice,
  effects: readonly Effect[] | undefined,
  depth = 0,
): OutlineLine[] {
  return listOf(effects).flatMap((effect) => [
    { depth, sentence: describeEffect(voice, effect) },
    ...effectBranches(voice, effect).flatMap(({ label, path, effects: inner }) => {
      if (inner.length === 0 && path[0] !== "choice") return [];
      // `else` lines up with its `if`; other headings stand under their effect.
      const level = tagEffect(effect)?.kind === "if" ? depth : depth + 1;
      const heading = label.length > 0 ? [{ depth: level, sentence: label }] : [];
      return [...heading, ...describeEffects(voice, inner, level + 1)];
    }),
  ]);
}

/** What an action does when it succeeds, as the effects that it stands for. */
export function outcomeEffects(action: Action, ownerId: string): Effect[] {
  const { text, take, reveals, resource, then } = fieldsOf(action);
  return [
    ...(text ? [{ say: text }] : []),
    ...(take ? [`${ownerId}:held`] : []),
    ...listOf(reveals),
    ...(resource ? [{ resource }] : []),
    ...listOf(then),
  ];
}
