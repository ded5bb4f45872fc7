/** What is copied for the players. All of it comes from their view. */
import type { ClueView, PlayerEntry } from "@casewright/engine/play";
import { entryText } from "@casewright/engine/player";
import type { Language } from "@casewright/schemas";

export const clueText = ({ name, text }: Pick<ClueView, "name" | "text">) =>
  [`【${name}】`, text || []].flat().join("\n");

/** The players know what they did and rolled, and a picture cannot be pasted as words. */
const UNTOLD: PlayerEntry["type"][] = ["act", "answer", "show", "move"];

export const turnText = (entries: PlayerEntry[], language: Language) =>
  entries
    .filter(({ type }) => !UNTOLD.includes(type))
    .map((entry) => entryText(entry, language))
    .filter(Boolean)
    .join("\n");
