import { z } from "zod";
import {
  type Holding,
  holding,
  KeeperText,
  Prose,
  type Role,
  since2,
  Word,
  withheld,
} from "./holdings";

// Compiled validators need `eval`, which the editor's content security policy forbids.
z.config({ jitless: true });

/** An object that keeps unknown fields, typed by its known ones so that `in` still narrows. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape) as unknown as z.ZodObject<Shape>;
}

export const ID_PATTERN = /^[^\s:#{}]+$/;

export const Id = Word.regex(ID_PATTERN).describe(
  "Any text without white space, `:`, `#`, `{` or `}`",
);

/** An id that names another record. */
export const ref = (role: Role, detail: Holding = {}) => holding(Id, { role, ...detail });

export const Mark = holding(z.string().min(1), { role: "mark", access: "use", on: true }).describe(
  "An id, or `ID:word`: both a condition and an effect",
);

export const Slot = z.enum(["A", "B", "C", "D"]);
export type Slot = z.infer<typeof Slot>;

export const AssetPath = holding(z.string().min(1), { asset: true }).describe(
  "A file under `assets/`",
);

export const VariableValue = fields({ variable: ref("variable", { access: "read" }) });
export type VariableValue = z.infer<typeof VariableValue>;

export const SwitchSetting = fields({
  switch: ref("switch", { access: "use" }),
  on: z.boolean().optional(),
});
export const SelfSwitchSetting = fields({
  event: ref("self_switch", { access: "use", word: "slot" }),
  slot: Slot,
  on: z.boolean().optional(),
});

export const Amount = z
  .union([z.int(), holding(z.string(), { dice: true }), VariableValue])
  .describe("An integer, a variable's value, or a sum of dice such as `2D4+1` or `1d3+db`");
export type Amount = z.infer<typeof Amount>;

export const TimeOfDay = Word.regex(/^\d{1,2}:[0-5]\d$/);

export const ResourceChange = fields({
  who: since2(
    ref("fighter", { access: "write" })
      .optional()
      .describe("A person who has `hp`, in place of the actor"),
  ),
  hp: Amount.optional(),
  san: Amount.optional(),
  mp: since2(Amount.optional()),
});
export type ResourceChange = z.infer<typeof ResourceChange>;

export const Related = fields({
  kind: z.string(),
  name: holding(z.string(), { role: "name", quotes: true }),
});
export type Related = z.infer<typeof Related>;

export const Keeper = withheld(
  fields({
    notes: Prose.optional().describe("Markdown"),
    secrets: z.array(KeeperText).optional(),
    enables: z.array(KeeperText).optional(),
    related: z.array(Related).optional(),
  }),
).describe("For the keeper only: it has no effect on play and never reaches a player");
export type Keeper = z.infer<typeof Keeper>;

/** Conditions and effects are told apart by one key. Tagging them lets a `switch` be exhaustive. */
export type Tagged<Forms> = {
  [Kind in keyof Forms]: { kind: Kind; value: Forms[Kind] };
}[keyof Forms];

/** Undefined for a value of no known form, which a draft may hold. Only the key is checked. */
export function tag<Forms>(value: unknown, forms: Record<keyof Forms, unknown>) {
  if (typeof value === "string") return { kind: "mark", value } as Tagged<Forms>;
  if (typeof value !== "object" || value === null) return undefined;
  for (const kind in value) {
    if (kind !== "mark" && Object.hasOwn(forms, kind)) return { kind, value } as Tagged<Forms>;
  }
  return undefined;
}
