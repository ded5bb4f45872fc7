import { LANGUAGE_TAGS, type Language } from "@casewright/schemas";
import { create } from "zustand";

export const systemLanguage = (): Language => (navigator.language.startsWith("zh") ? "zh" : "en");

const useStore = create<Language>(() => "en");

export const getLanguage = useStore.getState;
export const useLanguage = () => useStore();

export function setLanguage(language: Language) {
  // The page's language picks the Chinese forms of the glyphs that Japanese shares.
  document.documentElement.lang = LANGUAGE_TAGS[language];
  useStore.setState(language);
}
