import { runFromMenu, settingsSent, trySave } from "../../workbench";
import { openPath } from "./commands";

/** A field that holds its text back until it is left has edits too. */
export function leaveField(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Electron's main process calls these. */
export const desktopCalls = (launched: Promise<unknown>) => ({
  /** Resolves to whether the window can close with nothing lost. */
  async save(): Promise<boolean> {
    leaveField();
    // Source text that does not parse yet is kept among the settings.
    await settingsSent();
    return trySave();
  },
  async open(path: string): Promise<void> {
    await launched;
    leaveField();
    await openPath(path);
  },
  run: runFromMenu,
});
