/** Monaco with its JSON service, which brings every editor feature along. Only `load.ts` imports this. */
import { editor, KeyCode, KeyMod } from "monaco-editor/editor";
import EditorWorker from "monaco-editor/editor/editor.worker?worker";
import JsonWorker from "monaco-editor/languages/features/json/json.worker?worker";
import { jsonDefaults } from "monaco-editor/languages/features/json/register";
// Features must be registered before the first editor is made, and the service loads only after it.
import "monaco-editor/features/register.all";

export * from "monaco-editor/editor";
export { jsonDefaults };

Object.assign(globalThis, {
  MonacoEnvironment: {
    getWorker: (_: string, label: string) =>
      label === "json" ? new JsonWorker() : new EditorWorker(),
  },
});

// Its own diagnostics speak only English.
jsonDefaults.setModeConfiguration({
  ...jsonDefaults.modeConfiguration,
  diagnostics: false,
  colors: false,
});

// These keys are the window's.
editor.addKeybindingRules(
  [KeyCode.KeyK, KeyCode.KeyI, KeyCode.Slash].map((key) => ({
    keybinding: KeyMod.CtrlCmd | key,
    command: null,
  })),
);
