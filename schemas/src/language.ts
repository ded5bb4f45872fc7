/**
 * The one way to translate: every text for people is a `{ zh, en }` pair. One that is written where
 * its values are at hand is a template literal. One that is written apart from them has `{slots}`.
 */

export const LANGUAGES = ["zh", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A text for people, before it is known who will read it. */
export type Localized = Record<Language, string>;

/** For the `lang` attribute of a page. */
export const LANGUAGE_TAGS: Localized = { zh: "zh-CN", en: "en" };

export const translator = (language: Language) => (text: Localized) => text[language];
export type Translator = ReturnType<typeof translator>;

export const inBoth = (text: (language: Language) => string): Localized => ({
  zh: text("zh"),
  en: text("en"),
});

/** `one` is the English for a `count` of 1. */
export type Message = Localized & { one?: string };

/** Doubled braces, as in a scenario's `{{pc}}`, are no slot. */
const SLOT = /(?<!\{)\{(\w+)\}/;

export type Slots<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends "" | `${string}${"{" | " " | '"'}${string}` ? never : Name) | Slots<Rest>
  : never;

type Unmatched<Text extends Message> =
  | Exclude<Slots<Text["zh"]>, Slots<Text["en"]>>
  | Exclude<Slots<Text["en" | "one"]>, Slots<Text["zh"]>>;

/** A message whose languages do not have the same slots fails to be this. */
export type Matched<Text extends Message> = [Unmatched<Text>] extends [never]
  ? unknown
  : { oneLanguageLacks: Unmatched<Text> };

/** A table of messages, with their slots known to the compiler. */
export const messages = <const Table extends Record<string, Message>>(
  table: Table & { [Key in keyof Table]: Matched<Table[Key]> },
): Table => table;

/** The text in pieces, each slot replaced by its value. */
export const fillSlots = <Value>(text: string, value: (slot: string) => Value) =>
  text.split(SLOT).map((piece, position) => (position % 2 === 1 ? value(piece) : piece));

type Values = Record<string, string | number>;

export type Translate<Table extends Record<string, Message>> = <Key extends keyof Table>(
  key: Key,
  ...values: [Slots<Table[Key]["zh"]>] extends [never]
    ? [values?: Values]
    : [values: Values & Record<Slots<Table[Key]["zh"]>, string | number>]
) => string;

/** The keys that `t` takes without values. */
export type PlainKey<T> =
  T extends Translate<infer Table>
    ? { [Key in keyof Table]: [Slots<Table[Key]["zh"]>] extends [never] ? Key : never }[keyof Table]
    : never;

/** Gives a table's messages by key, in the language of the moment. */
export const translatorOf =
  <Table extends Record<string, Message>>(
    table: Table,
    language: () => Language,
  ): Translate<Table> =>
  (key, ...[values]) => {
    const message = table[key] as Message;
    const text = (language() === "en" && values?.count === 1 && message.one) || message[language()];
    return values ? fillSlots(text, (slot) => values[slot]).join("") : text;
  };
