import {
  type EffectForms,
  type Localized,
  PLAYER,
  Slot,
  type TableName,
} from "@casewright/schemas";
import type { ComponentType } from "react";
import type { Cursor } from "../../fields";

/** Something that the author picks before a new condition or command is written. */
export type Ask =
  | { tables: TableName[]; extras?: string[] }
  | "skill"
  /** A state word of the record picked just before. */
  | "state"
  | "slot";

/** One way to begin a form. It asks first, so that what it writes has no blank reference. */
export interface Recipe<Form> {
  label: Localized;
  /** Other words that find it. */
  also?: string;
  /** Words that may stand beside its first answer, as in `获得铁锹`. A `|` parts them. */
  verbs?: string;
  asks?: Ask[];
  make(first: string, second: string): Form;
  /** There is more to fill in, so its fields open at once. */
  opens?: boolean;
  /** Listed before the others, lowest first. */
  rank?: number;
}

/** A form of condition or effect: how to begin one, and how to change one. */
export interface FormSpec<Form> {
  /** Empty for a spelling that is read and kept, but never written anew. */
  recipes: Recipe<Form>[];
  Fields: ComponentType<{ of: Cursor<Form> }>;
}

export const from = (...tables: TableName[]): Ask => ({ tables });

/** Whatever can have state words. */
export const WITH_STATES: Ask = { tables: ["items", "npcs", "investigators"], extras: [PLAYER] };

export const byRank = <Form>(recipes: Recipe<Form>[]) =>
  recipes.toSorted((a, b) => (a.rank ?? 100) - (b.rank ?? 100));

export const markRecipe = (
  { verbs, ...label }: Localized & { verbs?: string },
  word: string,
  ask: Ask,
  rank?: number,
) => ({
  label,
  verbs,
  asks: [ask],
  make: (id: string) => id + word,
  rank,
});

/** Inside an event, its own self switches are one step away. `{}` stands for the letter. */
export const ownSelfSwitches = (
  event: string | undefined,
  on: boolean,
  { zh, en }: Localized,
  rank?: number,
) =>
  event === undefined
    ? []
    : Slot.options.map(
        (slot): Recipe<EffectForms["event"]> => ({
          label: { zh: zh.replace("{}", slot), en: en.replace("{}", slot) },
          also: `${slot} 独立开关${slot} ${zh.replace("{}", slot).replaceAll(" ", "")}`,
          make: () => ({ event, slot, on }),
          rank: slot === "A" ? rank : undefined,
        }),
      );

/** Most forms begin in one way, and then have their fields filled in. */
export const opening = <Form>(
  { also, ...label }: Localized & { also?: string },
  make: Recipe<Form>["make"],
  more?: Partial<Recipe<Form>>,
): Recipe<Form>[] => [{ label, also, make, opens: true, ...more }];
