import type { Language } from "@casewright/schemas";
import { getLanguage, i18n, useLanguage } from "./language";

export type Translate<Key extends string> = (
  key: Key,
  values?: Record<string, string | number>,
) => string;

interface Messages<Key extends string> {
  zh: Record<Key, string>;
  /** `KEY_one` is used when `count` is 1. */
  en: Record<NoInfer<Key>, string> & Partial<Record<`${NoInfer<Key>}_one`, string>>;
}

const MOST_REMEMBERED = 1000;

/** A feature's own messages. A key that either language lacks does not compile. */
export function defineMessages<Key extends string>(feature: string, messages: Messages<Key>) {
  const translator = (language: Language): Translate<Key> => {
    i18n.addResourceBundle(language, feature, messages[language]);
    const translate: Translate<Key> = (key, values) =>
      i18n.t(key as string, {
        lng: language,
        ns: feature,
        replace: values ?? {},
        ...(typeof values?.count === "number" && { count: values.count }),
      });
    // A form asks for all its labels again on every keystroke.
    const known = new Map<string, string>();
    return (key, values) => {
      const request = values ? key + JSON.stringify(values) : key;
      if (known.size > MOST_REMEMBERED) known.clear();
      if (!known.has(request)) known.set(request, translate(key, values));
      return known.get(request) as string;
    };
  };
  const translators = { zh: translator("zh"), en: translator("en") };
  const t: Translate<Key> = (key, values) => translators[getLanguage()](key, values);
  return { t, useT: () => translators[useLanguage()] };
}
