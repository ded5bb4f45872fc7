import {
  ArrowLeft,
  ArrowRight,
  BookOpen,
  PanelBottom,
  PanelLeft,
  PanelRight,
  Redo2,
  Undo2,
} from "lucide-react";
import { useEffect } from "react";
import { useLanguage } from "../i18n";
import { preferenceActions } from "../parts/window";
import { toast } from "../ui";
import {
  type Action,
  contributed,
  getPlace,
  goBack,
  goForward,
  keysOfView,
  REDO_KEYS,
  redo,
  reveal,
  runShortcut,
  showPanel,
  showSidePane,
  showView,
  toggleOutline,
  togglePanel,
  toggleSidePane,
  UNDO_KEYS,
  undo,
  useActions,
  useCanGo,
  useNextStep,
  usePanes,
} from "../workbench";
import { t, useT } from "./messages";
import { focusNextPane, focusWhenShown } from "./pane-focus";

export function useHistoryActions() {
  const t = useT();
  const [undoStep, redoStep] = [useNextStep("undo"), useNextStep("redo")];
  const [canGoBack, canGoForward] = [useCanGo("back"), useCanGo("forward")];
  return [
    {
      id: "back",
      group: "go",
      label: t("back"),
      icon: ArrowLeft,
      keys: ["alt+left", "mod+["],
      enabled: () => canGoBack,
      run: goBack,
    },
    {
      id: "forward",
      group: "go",
      label: t("forward"),
      icon: ArrowRight,
      keys: ["alt+right", "mod+]"],
      enabled: () => canGoForward,
      run: goForward,
    },
    {
      id: "undo",
      group: "edit",
      label: undoStep ? t("undoStep", { step: undoStep }) : t("undo"),
      icon: Undo2,
      keys: UNDO_KEYS,
      enabled: () => undoStep !== undefined,
      run: undo,
    },
    {
      id: "redo",
      group: "edit",
      label: redoStep ? t("redoStep", { step: redoStep }) : t("redo"),
      icon: Redo2,
      keys: REDO_KEYS,
      enabled: () => redoStep !== undefined,
      run: redo,
    },
  ] satisfies Action[];
}

export function usePaneActions() {
  const t = useT();
  return [
    { id: "outline" as const, icon: PanelLeft, keys: "mod+b", run: toggleOutline },
    { id: "bottomPanel" as const, icon: PanelBottom, keys: "mod+j", run: () => togglePanel() },
    { id: "sidePane" as const, icon: PanelRight, keys: "mod+i", run: toggleSidePane },
  ].map((action) => ({
    ...action,
    group: "view" as const,
    label: t("toggle", { name: t(action.id) }),
  }));
}

export function togglePlaytest() {
  const { sidePane, sidePaneOpen } = usePanes.getState();
  const closes = sidePaneOpen && sidePane === "playtest";
  const hasOwnFields = contributed("views").some(
    ({ id, edits }) => id === getPlace().view && edits,
  );
  showSidePane(closes ? "inspector" : "playtest");
  if (closes && hasOwnFields) toggleSidePane();
  focusWhenShown(closes && hasOwnFields ? "main" : "aside.pane");
}

/** The mouse's side buttons. */
function followMouseButton(event: MouseEvent) {
  if (event.button < 3) return;
  event.preventDefault();
  if (event.button === 3) goBack();
  else goForward();
}

/** No boundary sees what a click or a key throws. An edit that throws changes nothing. */
function reportError({ error }: ErrorEvent) {
  if (error instanceof Error) toast(t("failed", { cause: error.message }), { tone: "danger" });
}

export function WindowActions() {
  const t = useT();
  const language = useLanguage();
  useActions([
    ...useHistoryActions(),
    ...contributed("views").map(
      (view): Action => ({
        id: `view.${view.id}`,
        group: "go",
        label: t("goTo", { name: view.title[language] }),
        icon: view.icon,
        keys: keysOfView(view),
        run: () => {
          showView(view.id);
          focusWhenShown("main");
        },
      }),
    ),
    ...usePaneActions(),
    ...contributed("panels").map(
      ({ id, icon, title }): Action => ({
        id: `panel.${id}`,
        group: "view",
        label: t("show", { name: title[language] }),
        icon,
        run: () => {
          showPanel(id);
          focusWhenShown("section.pane");
        },
      }),
    ),
    {
      id: "settings",
      group: "project",
      label: t("settings"),
      icon: BookOpen,
      keys: "mod+,",
      run: () => reveal({ table: "head", index: 0, path: ["title"] }),
    },
    {
      id: "playtest",
      group: "play",
      label: t("toggle", { name: t("playtest") }),
      keys: "f5",
      run: togglePlaytest,
    },
    { id: "nextPane", group: "go", label: t("nextPane"), keys: "f6", run: () => focusNextPane(1) },
    {
      id: "previousPane",
      group: "go",
      label: t("previousPane"),
      keys: "shift+f6",
      run: () => focusNextPane(-1),
    },
    ...preferenceActions(),
  ]);

  useEffect(() => {
    const mounted = new AbortController();
    addEventListener("keydown", runShortcut, mounted);
    addEventListener("mouseup", followMouseButton, mounted);
    addEventListener("error", reportError, mounted);
    return () => mounted.abort();
  }, []);
  return null;
}
