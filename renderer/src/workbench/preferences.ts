import type { Language } from "@casewright/schemas";
import { create } from "zustand";
import { setLanguage, systemLanguage } from "../i18n";

export interface Preferences {
  theme: "system" | "light" | "dark";
  language: "system" | Language;
  /** In pixels. */
  panes: Record<"outline" | "inspector" | "sidePane" | "bottomPanel", number>;
}

export const usePreferences = create<Preferences>(() => ({
  theme: "system",
  language: "system",
  panes: { outline: 224, inspector: 340, sidePane: 360, bottomPanel: 210 },
}));

export const useTheme = create<"light" | "dark">(() => "light");

/** Keeps the page in the chosen theme and language, or in the system's as that changes. */
export function followPreferences() {
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const { theme, language } = usePreferences.getState();
    const shown = theme === "system" ? (systemDark.matches ? "dark" : "light") : theme;
    document.documentElement.dataset.theme = shown;
    useTheme.setState(shown, true);
    setLanguage(language === "system" ? systemLanguage() : language);
  };
  apply();
  usePreferences.subscribe(apply);
  systemDark.addEventListener("change", apply);
  addEventListener("languagechange", apply);
}
