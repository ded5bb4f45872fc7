import type { FaultData } from "@casewright/engine/files";
import type { Language } from "@casewright/schemas";
import type { editor, IRange } from "monaco-editor/editor";

import type { Monaco } from "./load";

export interface Span {
  start: number;
  end: number;
}

export function rangeOf(model: editor.ITextModel, { start, end }: Span): IRange {
  const [from, to] = [model.getPositionAt(start), model.getPositionAt(end)];
  return {
    startLineNumber: from.lineNumber,
    startColumn: from.column,
    endLineNumber: to.lineNumber,
    endColumn: to.column,
  };
}

/** Replaces only what differs, so that the caret, the scroll position and folded regions stay. */
export function replaceText(model: editor.ITextModel, text: string) {
  const old = model.getValue();
  if (old === text) return;
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  // Whole lines, so as never to cut a surrogate pair.
  const start = head === 0 ? 0 : old.lastIndexOf("\n", head - 1) + 1;
  const lineEnd = old.indexOf("\n", old.length - tail);
  const end = lineEnd < 0 ? old.length : lineEnd;
  const inserted = text.slice(start, text.length - (old.length - end));
  model.pushStackElement();
  model.pushEditOperations(
    null,
    [{ range: rangeOf(model, { start, end }), text: inserted }],
    () => null,
  );
  model.pushStackElement();
}

export const faultMarker = (
  monaco: Monaco,
  { cause, line = 1, column = 1 }: FaultData,
  language: Language,
): editor.IMarkerData => ({
  severity: monaco.MarkerSeverity.Error,
  message: cause[language],
  startLineNumber: line,
  startColumn: column,
  endLineNumber: line,
  endColumn: column + 1,
});
