import { LANGUAGE_TAGS, type Language } from "@casewright/schemas";
import { createInstance } from "i18next";
import { useSyncExternalStore } from "react";

export const systemLanguage = (): Language => (navigator.language.startsWith("zh") ? "zh" : "en");

export const i18n = createInstance();
i18n.init({
  lng: "en",
  resources: {},
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  // React escapes what it renders.
  interpolation: { escapeValue: false },
});

export const getLanguage = () => i18n.language as Language;

export function setLanguage(language: Language) {
  // The page's language picks the Chinese forms of the glyphs that Japanese shares.
  document.documentElement.lang = LANGUAGE_TAGS[language];
  i18n.changeLanguage(language);
}

const listeners = new Set<() => void>();
i18n.on("languageChanged", () => {
  for (const listener of listeners) listener();
});

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useLanguage = () => useSyncExternalStore(subscribe, getLanguage);
