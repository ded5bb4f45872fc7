import type { Commands } from "../command-tree";

const KEY = "casewright-commands";

/** Plain JSON, so that commands can be carried between windows and projects. */
const commandsToText = (commands: Commands) => JSON.stringify({ [KEY]: commands });

/** Undefined for any other text. */
export function commandsFromText(text: string): Commands | undefined {
  if (!text.startsWith(`{"${KEY}"`)) return undefined;
  try {
    const commands: unknown = JSON.parse(text)[KEY];
    return Array.isArray(commands) ? commands : undefined;
  } catch {
    return undefined;
  }
}

let latest: string | undefined;

/** What a menu can paste: reading the clipboard outside a paste event needs a permission. */
export const latestCopy = () => latest;

export function copyCommands(commands: Commands): void {
  const text = commandsToText(commands);
  latest = text;
  const write = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", write);
  document.execCommand("copy");
  document.removeEventListener("copy", write);
}
