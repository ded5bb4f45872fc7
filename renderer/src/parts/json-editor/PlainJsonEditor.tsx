import type { FaultData } from "@casewright/engine/files";
import { useEffect, useEffectEvent, useState } from "react";
import { useLanguage } from "../../i18n";
import { CodeEditor, type Mounted } from "./monaco/CodeEditor";
import { faultMarker, replaceText } from "./monaco/model";

export interface JsonTextEditorProps {
  label: string;
  value: string;
  /** Without it the text is read-only. */
  onChange?: (text: string) => void;
  /** Underlined, and scrolled to while the author is not typing. */
  fault?: FaultData;
}

export default function PlainJsonEditor({ label, value, onChange, fault }: JsonTextEditorProps) {
  const language = useLanguage();
  const [mounted, setMounted] = useState<Mounted>();
  const changed = useEffectEvent((text: string) => onChange?.(text));

  useEffect(() => {
    const model = mounted?.view.getModel();
    // While it has the focus, `value` only echoes what was typed, and may lag behind.
    if (model && !mounted?.view.hasTextFocus()) replaceText(model, value);
  }, [mounted, value]);

  useEffect(() => {
    const listener = mounted?.view.onDidChangeModelContent(() => {
      if (mounted.view.hasWidgetFocus()) changed(mounted.view.getValue());
    });
    return () => listener?.dispose();
  }, [mounted]);

  useEffect(() => {
    const model = mounted?.view.getModel();
    if (!mounted || !model) return;
    const { monaco, view } = mounted;
    monaco.editor.setModelMarkers(
      model,
      "syntax",
      fault ? [faultMarker(monaco, fault, language)] : [],
    );
    if (fault?.line && !view.hasTextFocus()) view.revealLineInCenter(fault.line);
  }, [mounted, fault, language]);

  return (
    <CodeEditor
      label={label}
      onMount={({ monaco, view }) => {
        const model = monaco.editor.createModel(value, "json");
        view.setModel(model);
        view.updateOptions({ readOnly: !onChange });
        setMounted({ monaco, view });
        return () => model.dispose();
      }}
    />
  );
}
