import type { Language, Summary } from "@casewright/schemas";
import { type Game, type PlayerEntry, playerLog } from "../play";
import { entryText } from "../player";

/** A file's name is the author's, and may tell what the picture only hints at. */
export const entryLines = (entries: readonly PlayerEntry[], language: Language) =>
  entries.flatMap((entry) =>
    entry.type === "show" ? [] : `#${entry.id} ${entryText(entry, language)}`,
  );

const CITES_SHOWN = 8;
const SUMMARY_LENGTH = 600;

/** Worded from the entries that it cites. A model's own words would come back to it as facts. */
export function summaryOf(game: Game, cites: readonly number[]): Summary {
  const cited = new Set(cites);
  const entries = playerLog(game, cites.reduce((a, b) => Math.min(a, b), Infinity) - 1)
    .filter(({ id, type }) => cited.has(id) && type !== "show")
    .slice(-CITES_SHOWN);
  const room = Math.floor(SUMMARY_LENGTH / entries.length);
  const parts = entries
    .map((entry) => entryText(entry, game.program.language).replaceAll("\n", " "))
    .map((part) => (part.length > room ? `${part.slice(0, room - 1)}…` : part));
  return { text: parts.join(" / "), cites: entries.map(({ id }) => id) };
}

/** A save may hold text that is not the program's, so its summaries are worded again. */
export const summaryLines = (game: Game, summaries: readonly Summary[]) =>
  summaries.map(({ cites }) => summaryLine(summaryOf(game, cites)));

export const summaryLine = ({ text, cites }: Summary) =>
  `- ${text} [${cites
    .slice(-CITES_SHOWN)
    .map((id) => `#${id}`)
    .join(" ")}]`;

/** Nothing, if there are no lines. */
export const section = (heading: string, lines: readonly string[]) =>
  lines.length > 0 ? [`## ${heading}\n${lines.join("\n")}`] : [];
