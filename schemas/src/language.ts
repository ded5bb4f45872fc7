export const LANGUAGES = ["zh", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** For the `lang` attribute of a page. */
export const LANGUAGE_TAGS: Localized = { zh: "zh-CN", en: "en" };

/** A text for people, before it is known who will read it. */
export type Localized = Record<Language, string>;

export const pickIn = (language: Language) => (zh: string, en: string) =>
  language === "zh" ? zh : en;

export const inBoth = (text: (language: Language) => string): Localized => ({
  zh: text("zh"),
  en: text("en"),
});
