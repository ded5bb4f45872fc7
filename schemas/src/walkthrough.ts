import { z } from "zod";
import { fields } from "./common";
import { ConditionSchema } from "./condition";

const go = { do: z.literal("go"), to: z.string(), via: z.string().optional() };
const act = { do: z.literal("act"), target: z.string(), action: z.string().optional() };
const check = {
  do: z.literal("check"),
  who: z.string(),
  skill: z.string(),
  target: z.string().optional(),
};

export const Command = z.discriminatedUnion("do", [fields(go), fields(act), fields(check)]);
export type Command = z.infer<typeof Command>;

const script = {
  rolls: z.array(z.int()).optional().describe("Forced dice, in order"),
  choose: z.array(z.string()).optional().describe("The answer to each question, in order"),
  refused: z.boolean().optional().describe("The command must be refused"),
  expect: ConditionSchema.optional().describe("Must hold afterwards"),
  ending: z.string().optional().describe("The ending that the game must have reached"),
};

export const Step = z.discriminatedUnion("do", [
  fields({ do: z.literal("start"), ...script }),
  fields({ ...go, ...script }),
  fields({ ...act, ...script }),
  fields({ ...check, ...script }),
]);
export type Step = z.infer<typeof Step>;

export const Walkthrough = fields({
  name: z.string(),
  investigator: z.string().optional(),
  seed: z.int().optional(),
  steps: z.array(Step),
});
export type Walkthrough = z.infer<typeof Walkthrough>;
