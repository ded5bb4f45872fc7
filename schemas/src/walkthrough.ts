import { z } from "zod";
import { fields } from "./common";
import { ConditionSchema } from "./condition";
import { holding, type Role } from "./holdings";

const naming = (role: Role) => holding(z.string(), { role });
const Quote = holding(z.string(), { quotes: true });
const Name = holding(Quote, { role: "name" });

const who = naming("investigator").optional().describe("The member who acts");

const go = { do: z.literal("go"), to: naming("exit"), via: Quote.optional(), who };
const act = { do: z.literal("act"), target: naming("target"), action: Quote.optional(), who };
const attack = {
  do: z.literal("attack"),
  target: naming("fighter"),
  with: naming("weapon").optional(),
  who,
};
const check = {
  do: z.literal("check"),
  who: Name,
  skill: z.string(),
  target: Name.optional(),
};

export const Command = z.discriminatedUnion("do", [
  fields(go),
  fields(act),
  fields(check),
  fields(attack),
]);
export type Command = z.infer<typeof Command>;

const script = {
  rolls: z.array(z.int()).optional().describe("Forced dice, in order"),
  choose: z.array(Quote).optional().describe("The answer to each question, in order"),
  refused: z.boolean().optional().describe("The command must be refused"),
  expect: ConditionSchema.optional().describe("Must hold afterwards"),
  ending: naming("ending").optional().describe("The ending that the game must have reached"),
};

export const Step = z.discriminatedUnion("do", [
  fields({ do: z.literal("start"), ...script }),
  fields({ ...go, ...script }),
  fields({ ...act, ...script }),
  fields({ ...check, ...script }),
  fields({ ...attack, ...script }),
]);
export type Step = z.infer<typeof Step>;

export const Walkthrough = fields({
  name: z.string(),
  investigator: naming("investigator").optional(),
  party: z.array(naming("investigator")).min(1).optional().describe("The members, in order"),
  seed: z.int().optional(),
  steps: z.array(Step),
});
export type Walkthrough = z.infer<typeof Walkthrough>;
