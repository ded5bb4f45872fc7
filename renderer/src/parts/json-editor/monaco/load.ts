import { getLanguage } from "../../../i18n";

export type Monaco = typeof import("./monaco");

/** Monaco's own menus keep the language that it was first loaded in. */
async function load(): Promise<Monaco> {
  if (getLanguage() === "zh") await import("monaco-editor/nls/lang/zh-cn");
  return import("./monaco");
}

let loading: Promise<Monaco> | undefined;

export function loadMonaco() {
  loading ??= load();
  return loading;
}
