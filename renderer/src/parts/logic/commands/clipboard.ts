import { remapIds } from "@casewright/engine/edit";
import type { Commands } from "../command-tree";

const KEY = "casewright-commands";

/** Plain JSON, so that commands can be carried between windows and projects. */
export const commandsToText = (commands: Commands, event: string | undefined) =>
  JSON.stringify({ [KEY]: commands, event });

/** The self switches of the event that they came from become `event`'s. Undefined for any other text. */
export function commandsFromText(text: string, event?: string): Commands | undefined {
  if (!text.startsWith(`{"${KEY}"`)) return undefined;
  try {
    const { [KEY]: then, event: former } = JSON.parse(text);
    if (!Array.isArray(then)) return undefined;
    return former && event
      ? remapIds("procedures", { then }, new Map([[former, event]])).then
      : then;
  } catch {
    return undefined;
  }
}

let latest: string | undefined;

/** What a menu can paste: reading the clipboard outside a paste event needs a permission. */
export const latestCopy = () => latest;

export function copyCommands(commands: Commands, event: string | undefined): void {
  const text = commandsToText(commands, event);
  latest = text;
  const write = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", write);
  document.execCommand("copy");
  document.removeEventListener("copy", write);
}
