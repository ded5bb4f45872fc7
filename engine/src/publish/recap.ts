/** "Last time…", for players who come back after a week. It has only their view to go by. */
import { type Language, type Localized, translator } from "@casewright/schemas";
import type { PlayerEntry, View } from "../play";
import { entryText, statusText } from "../player";

export interface RecapPart {
  heading: string;
  lines: string[];
}

const LATEST_LINES = 4;
const TOLD: PlayerEntry["type"][] = ["say", "move", "ending"];

export function recapOf(view: View, language: Language): RecapPart[] {
  const t = translator(language);
  const { log, location, clues, inventory } = view;
  const part = (heading: Localized, lines: string[]) =>
    lines.some(Boolean) ? [{ heading: t(heading), lines }] : [];
  const listed = (names: string[]) => [[...new Set(names)].join(t({ zh: "、", en: ", " }))];
  const latest = log.filter(({ type }) => TOLD.includes(type)).slice(-LATEST_LINES);
  return [
    ...part({ zh: "眼下", en: "Now" }, [location.name, statusText(view, language)]),
    ...part(
      { zh: "上回说到", en: "Where we left off" },
      latest.map((entry) => entryText(entry, language)),
    ),
    ...part(
      { zh: "已经知道", en: "What you know" },
      clues
        .map(({ name, text }) =>
          text ? t({ zh: `${name}：${text}`, en: `${name}: ${text}` }) : name,
        )
        .map((line) => `· ${line}`),
    ),
    ...part(
      { zh: "到过", en: "Where you have been" },
      listed(log.flatMap((entry) => (entry.type === "move" ? entry.to : []))),
    ),
    ...part({ zh: "随身带着", en: "What you carry" }, listed(inventory.map(({ name }) => name))),
  ];
}

export const recapText = (title: string, parts: RecapPart[]) =>
  [title, ...parts.map(({ heading, lines }) => [`【${heading}】`, ...lines].join("\n"))].join(
    "\n\n",
  );
