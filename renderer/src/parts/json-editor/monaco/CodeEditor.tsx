import type { editor } from "monaco-editor/editor";
import { use, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { useTheme } from "../../../workbench";
import { loadMonaco, type Monaco } from "./load";
import "./monaco.css";

export interface Mounted {
  monaco: Monaco;
  view: editor.IStandaloneCodeEditor;
}

interface CodeEditorProps {
  label: string;
  /** Give the view a model here. What this returns runs before the view is disposed. */
  onMount: (mounted: Mounted) => (() => void) | undefined;
}

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  model: null,
  automaticLayout: true,
  // A plain textarea, which the window's shortcuts recognise as a text field.
  editContext: false,
  fixedOverflowWidgets: true,
  fontSize: 13,
  lineHeight: 20,
  lineNumbersMinChars: 4,
  links: false,
  minimap: { enabled: false },
  occurrencesHighlight: "off",
  padding: { top: 8, bottom: 8 },
  quickSuggestions: { strings: true, other: true },
  scrollBeyondLastLine: false,
  stickyScroll: { enabled: false },
  tabSize: 2,
  // Chinese punctuation is not suspicious here.
  unicodeHighlight: {
    ambiguousCharacters: false,
    invisibleCharacters: false,
    nonBasicASCII: false,
  },
  unusualLineTerminators: "off",
  wordBasedSuggestions: "off",
  wordWrap: "on",
};

/** Suspends until Monaco has loaded. */
export function CodeEditor({ label, onMount }: CodeEditorProps) {
  const monaco = use(loadMonaco());
  const theme = useTheme();
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<editor.IStandaloneCodeEditor>(undefined);
  const mount = useEffectEvent(onMount);

  useEffect(() => {
    if (!box.current) return undefined;
    const { fontFamily } = getComputedStyle(box.current);
    const created = monaco.editor.create(box.current, { ...OPTIONS, fontFamily });
    view.current = created;
    const unmount = mount({ monaco, view: created });
    // Monaco makes a new textarea for each model.
    created.onDidChangeModel(() =>
      box.current?.querySelector("textarea")?.setAttribute("data-main-control", ""),
    );
    return () => {
      unmount?.();
      created.dispose();
    };
  }, [monaco]);
  useEffect(() => view.current?.updateOptions({ ariaLabel: label }), [label]);
  useLayoutEffect(
    () => monaco.editor.setTheme(theme === "dark" ? "vs-dark" : "vs"),
    [monaco, theme],
  );

  return <div ref={box} className="code-editor" data-native-undo />;
}
