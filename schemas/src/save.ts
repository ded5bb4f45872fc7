import { z } from "zod";
import { fields, Slot } from "./common";
import { OUTCOMES } from "./condition";
import { BeatStatus, Investigator } from "./records";
import { Command } from "./walkthrough";

/** All that a model keeper may send to ask for a check. */
export const CheckRequest = z.strictObject({
  who: z.string(),
  skill: z.string(),
  target: z.string().optional(),
});
export type CheckRequest = z.infer<typeof CheckRequest>;

export const CheckResult = fields({
  who: z.string(),
  skill: z.string(),
  target: z.string(),
  skillValue: z.int(),
  die: z.literal("1d100"),
  roll: z.int(),
  dc: z.int(),
  ok: z.boolean(),
  outcome: z.enum(OUTCOMES),
});
export type CheckResult = z.infer<typeof CheckResult>;

export const SavedEntry = fields({ id: z.int(), type: z.string() });
export type SavedEntry = z.infer<typeof SavedEntry>;

const ids = z.array(z.string()).optional();
const byId = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value).optional();

const member = {
  hp: z.int().optional(),
  san: z.int().optional(),
  mp: z.int().optional(),
  skills: byId(z.int()).describe("The skills that play has changed"),
};

export const SavedState = fields({
  pc_location: z.string().optional(),
  ...member,
  members: byId(fields(member)).describe("Each of a party. The fields above are the first's"),
  actor: z.string().optional(),
  npc_hp: byId(z.int()),
  had_turn: ids.describe("Those who have had a turn in this round of a fight"),
  sighted: ids.describe("The people whose sight has cost its sanity roll"),
  inventory: ids,
  flags: ids.describe("The switches that are on"),
  flags_off: ids.describe("The switches that start on and are now off"),
  known_facts: ids,
  clock: byId(z.int()),
  item_at: byId(z.string().nullable()),
  npc_at: byId(z.string().nullable()),
  variables: byId(z.int()),
  self_switches: z.array(fields({ event: z.string(), slot: Slot, on: z.boolean() })).optional(),
  states: byId(z.array(z.string())).describe("The state words of things whose words changed"),
  visited: ids,
  beats: byId(BeatStatus),
  last_checks: byId(z.enum(OUTCOMES)).describe("The latest outcome of each skill"),
  tried: byId(z.array(z.string())).describe("Spent `once` actions, by owner"),
  fired_rules: ids,
  begun_pages: ids.describe("Spent `once` pages"),
  noted_pages: byId(z.string()).describe("The page last noted for each event with a person"),
  ending: z.string().optional(),
});
export type SavedState = z.infer<typeof SavedState>;

export const Summary = z.object({
  text: z.string(),
  cites: z.array(z.int()).describe("The numbers of the log entries that it rests on"),
});
export type Summary = z.infer<typeof Summary>;

export const Save = fields({
  scenario: z.string().describe("The scenario's title"),
  scenario_id: z.string().optional(),
  format: z.int().optional().describe("The save's own version, not its scenario's"),
  investigator: z.string().optional(),
  party: ids.describe("The members, if there are several"),
  guests: z.array(Investigator).optional().describe("Members who are not in the scenario"),
  turn: z.int().min(0),
  state: SavedState,
  events: z.array(SavedEntry),
  dice: z.array(z.int()).length(4).optional().describe("The dice generator's state"),
  summaries: z.array(Summary).optional().describe("A model keeper's notes to itself"),
  pending: fields({
    command: z.union([Command, fields({ do: z.literal("start") })]),
    answers: z.array(z.string()),
    feints: z
      .int()
      .optional()
      .describe("Offers answered to push a secret roll that had not failed"),
    forced: z.array(z.int().nullable()).optional().describe("Rolls that were forced, by position"),
  })
    .optional()
    .describe("A commit held open by a question; the rest of the save is as it was before it"),
});
export type Save = z.infer<typeof Save>;
