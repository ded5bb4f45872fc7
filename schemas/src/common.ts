import { z } from "zod";

// Compiled validators need `eval`, which the editor's content security policy forbids.
z.config({ jitless: true });

/** An object that keeps unknown fields, typed by its known ones so that `in` still narrows. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape) as unknown as z.ZodObject<Shape>;
}

export const ID_PATTERN = /^[^\s:#{}]+$/;

export const Id = z
  .string()
  .regex(ID_PATTERN)
  .describe("Any text without white space, `:`, `#`, `{` or `}`");

export const Mark = z
  .string()
  .min(1)
  .describe("An id, or `ID:word`: both a condition and an effect");

export const Slot = z.enum(["A", "B", "C", "D"]);
export type Slot = z.infer<typeof Slot>;

export const AssetPath = z.string().min(1).describe("A file under `assets/`");

export const VariableValue = fields({ variable: Id });
export type VariableValue = z.infer<typeof VariableValue>;

export const SwitchSetting = fields({ switch: Id, on: z.boolean().optional() });
export const SelfSwitchSetting = fields({ event: Id, slot: Slot, on: z.boolean().optional() });

export const Amount = z
  .union([z.int(), z.string(), VariableValue])
  .describe("An integer, a variable's value, or dice such as `2D4+1`");
export type Amount = z.infer<typeof Amount>;

export const ResourceChange = fields({ hp: Amount.optional(), san: Amount.optional() });
export type ResourceChange = z.infer<typeof ResourceChange>;

export const Related = fields({ kind: z.string(), name: z.string() });
export type Related = z.infer<typeof Related>;

export const Keeper = fields({
  notes: z.string().optional(),
  secrets: z.array(z.string()).optional(),
  enables: z.array(z.string()).optional(),
  related: z.array(Related).optional(),
}).describe("For the keeper only: it has no effect on play and never reaches a player");
export type Keeper = z.infer<typeof Keeper>;
