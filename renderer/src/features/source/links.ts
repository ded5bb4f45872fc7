/** What ties the source text to the rest of the window. */
import { diagnosticText } from "@casewright/engine/analysis";
import { useEffect, useEffectEvent } from "react";
import { useStore } from "zustand";
import { useLanguage } from "../../i18n";
import type { Mounted } from "../../parts/json-editor/monaco/CodeEditor";
import { faultMarker, rangeOf } from "../../parts/json-editor/monaco/model";
import {
  redo,
  select,
  undo,
  useNextStep,
  useProblems,
  useRevealed,
  useSelection,
} from "../../workbench";
import type { SourceBuffer } from "./buffer";
import { isWholeTable } from "./text/target";

export interface Linked {
  mounted: Mounted;
  buffer: SourceBuffer;
}

const MOST_MARKERS = 500;

export function useMarkers({ mounted: { monaco }, buffer }: Linked) {
  const language = useLanguage();
  const problems = useProblems();
  const state = useStore(buffer.state);
  useEffect(() => {
    const { model, target } = buffer;
    if (!buffer.isOpen) return;
    const { Error: error, Warning: warning, Info: hint } = monaco.MarkerSeverity;
    const markers = state.fault
      ? [faultMarker(monaco, state.fault, language)]
      : problems
          .filter(({ at }) => at.table === target.table && (target.index ?? at.index) === at.index)
          .slice(0, MOST_MARKERS)
          .flatMap((problem) => {
            const span = buffer.outline.spanOf(problem.at);
            const severity = { error, warning, hint }[problem.severity];
            const message = diagnosticText(problem, language);
            return span ? [{ ...rangeOf(model, span), severity, message, code: problem.code }] : [];
          });
    monaco.editor.setModelMarkers(model, "casewright", markers);
  }, [monaco, buffer, state, problems, language]);
}

/** Undo is the document's, except that an unfinished text is undone as text. */
export function useSharedUndo({ mounted: { monaco, view }, buffer }: Linked) {
  const canRedo = useNextStep("redo") !== undefined;
  const travel = useEffectEvent((direction: "undo" | "redo") => {
    buffer.settle();
    if (buffer.state.getState().fault || (direction === "redo" && !canRedo)) {
      view.trigger("keyboard", direction, null);
    } else ({ undo, redo })[direction]();
  });
  useEffect(() => {
    const { KeyCode, KeyMod } = monaco;
    const z = KeyMod.CtrlCmd | KeyCode.KeyZ;
    const keys = { undo: [z], redo: [z | KeyMod.Shift, KeyMod.CtrlCmd | KeyCode.KeyY] };
    const actions = (["undo", "redo"] as const).map((direction) =>
      view.addAction({
        id: `document-${direction}`,
        label: direction,
        keybindings: keys[direction],
        keybindingContext: "editorTextFocus",
        run: () => travel(direction),
      }),
    );
    return () => {
      for (const action of actions) action.dispose();
    };
  }, [monaco, view]);
}

/** The caret goes to what is selected elsewhere, and in a whole table selects the record that it is in. */
export function useCaretSelection({ mounted: { monaco, view }, buffer }: Linked) {
  const selection = useSelection();
  const revealed = useRevealed();
  useEffect(() => {
    const { model, target } = buffer;
    const at = revealed?.address ?? selection;
    if (at?.table !== target.table || !buffer.isOpen) return;
    if (revealed) buffer.settle();
    const caret = model.getOffsetAt(view.getPosition() ?? model.getPositionAt(0));
    const isThere = buffer.outline.indexAt(caret) === at.index;
    const span = buffer.outline.spanOf(at);
    if (!span || (isThere && (at.path.length === 0 || view.hasTextFocus()))) return;
    const position = model.getPositionAt(span.start);
    view.setPosition(position);
    view.revealPositionNearTop(position);
  }, [view, buffer, selection, revealed]);

  useEffect(() => {
    if (!isWholeTable(buffer.target)) return undefined;
    const listener = view.onDidChangeCursorPosition(({ position, reason, source }) => {
      const isByHand = reason === monaco.editor.CursorChangeReason.Explicit && source !== "api";
      if (!isByHand || buffer.state.getState().fault) return;
      const index = buffer.outline.indexAt(buffer.model.getOffsetAt(position));
      if (index !== undefined) select({ table: buffer.target.table, index, path: [] });
    });
    return () => listener.dispose();
  }, [monaco, view, buffer]);
}
