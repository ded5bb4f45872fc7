import {
  begin,
  currentAutosave,
  getSetting,
  loadSettings,
  refreshAssets,
  setSetting,
  showError,
  trySave,
  useDialogs,
  usePreferences,
  useProjectSession,
} from "../../workbench";
import { desktopCalls, leaveField } from "./desktop";
import { catchDroppedFiles } from "./dropped";

/** Ties the window to the back end, and opens what it was launched on. Call once, before rendering. */
export async function launch(): Promise<void> {
  useProjectSession.subscribe(({ info, status, leaving }, before) => {
    // For the end-to-end tests, which wait on these in either host.
    Object.assign(document.documentElement.dataset, {
      project: info?.path ?? "",
      save: status.kind,
    });
    if (info !== before.info || (before.leaving && !leaving)) void refreshAssets();
    if (status.kind === "conflict" && status !== before.status)
      useDialogs.setState({ shown: "conflict" });
  });

  addEventListener("beforeunload", (event) => {
    leaveField();
    if (!currentAutosave()?.isDirty) return;
    void trySave();
    event.preventDefault();
  });
  // A hidden tab's timers are slowed, and the author may be about to use the files elsewhere, or has just done so.
  document.addEventListener("visibilitychange", trySave);
  addEventListener("focus", () => void Promise.all([trySave(), refreshAssets()]));

  catchDroppedFiles();

  const launched = Promise.all([restorePreferences(), begin().catch(showError)]);
  Object.assign(window, { casewright: desktopCalls(launched) });
  await launched;
}

async function restorePreferences(): Promise<void> {
  await loadSettings();
  usePreferences.setState(getSetting("preferences") ?? {});
  usePreferences.subscribe((preferences) => setSetting("preferences", preferences));
}
