import type { Language, Summary } from "@casewright/schemas";
import { entryText } from "../debug";
import type { PlayerEntry } from "../play";

/** A file's name is the author's, and may tell what the picture only hints at. */
export const entryLines = (entries: readonly PlayerEntry[], language: Language) =>
  entries.flatMap((entry) =>
    entry.type === "show" ? [] : `#${entry.id} ${entryText(entry, language)}`,
  );

const CITES_SHOWN = 8;

export const summaryLine = ({ text, cites }: Summary) =>
  `- ${text} [${cites
    .slice(-CITES_SHOWN)
    .map((id) => `#${id}`)
    .join(" ")}]`;

/** Nothing, if there are no lines. */
export const section = (heading: string, lines: readonly string[]) =>
  lines.length > 0 ? [`## ${heading}\n${lines.join("\n")}`] : [];
