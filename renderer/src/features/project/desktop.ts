import { runFromMenu, settingsSent, trySave } from "../../workbench";
import { openPath } from "./commands";

/** A field that holds its text back until it is left has edits too. */
export function leaveField(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** A command line that is typed but not entered. Nothing can be saved for it, so the author is asked. */
export const hasUnenteredText = () =>
  [...document.querySelectorAll<HTMLTextAreaElement>("[data-needs-enter] textarea")].some(
    ({ value }) => value.trim(),
  );

/** Electron's main process calls these. */
export const desktopCalls = (launched: Promise<unknown>) => ({
  /** Resolves to whether the window can close with nothing lost. */
  async save(): Promise<boolean> {
    leaveField();
    // Source text that does not parse yet is kept among the settings.
    await settingsSent();
    return (await trySave()) && !hasUnenteredText();
  },
  async open(path: string): Promise<void> {
    await launched;
    leaveField();
    await openPath(path);
  },
  run: runFromMenu,
});
