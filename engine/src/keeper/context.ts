/** What each role is told. It is rebuilt every turn from the game, so it does not grow with the talk. */

import { type Summary, translator } from "@casewright/schemas";
import { summarize } from "../debug";
import { type Game, playerLog, viewOf } from "../play";
import { viewText } from "../player";
import { entryLines, section, summaryLine, summaryLines } from "./log-text";

const RECENT_ENTRIES = 20;
const RECENT_CLUES = 40;
const DIGEST_LINES = 8;
const DIGEST_LINE_LENGTH = 300;

function scene(game: Game): string[] {
  const view = viewOf(game, Infinity);
  const { language } = game.program;
  const now = viewText({ ...view, clues: view.clues.slice(-RECENT_CLUES) }, language);
  return [
    ...section(view.title, view.intro ? [view.intro] : []),
    ...section(translator(language)({ zh: "现在", en: "Now" }), [now]),
  ];
}

export function refereeContext(game: Game, words: string, summaries: readonly Summary[]): string {
  const { language } = game.program;
  const t = translator(language);
  const log = playerLog(game);
  // The clues are in the view already.
  const earlier = log.slice(0, -RECENT_ENTRIES).filter(({ type }) => type !== "clue");
  const digest = summarize(earlier, language)
    .slice(0, DIGEST_LINES)
    .map(({ text, cites }) => ({ text: text.slice(0, DIGEST_LINE_LENGTH), cites }));
  return [
    ...section(t({ zh: "前情", en: "Earlier" }), [
      ...digest.map(summaryLine),
      ...summaryLines(game, summaries),
    ]),
    ...section(
      t({ zh: "最近的日志", en: "Latest log" }),
      entryLines(log.slice(-RECENT_ENTRIES), language),
    ),
    ...scene(game),
    ...section(t({ zh: "玩家说", en: "The player says" }), [words]),
  ].join("\n\n");
}

/** It is given the game and the player's words, and so has no way to pass on the referee's. */
export function narratorContext(game: Game, words: string, since: number): string {
  const { language } = game.program;
  const t = translator(language);
  const happened = entryLines(playerLog(game, since), language);
  return [
    ...scene(game),
    ...section(t({ zh: "玩家说", en: "The player says" }), [words]),
    ...section(
      t({ zh: "这一回合发生的事", en: "What happened this turn" }),
      happened.length > 0 ? happened : [t({ zh: "什么也没有发生。", en: "Nothing." })],
    ),
  ].join("\n\n");
}
