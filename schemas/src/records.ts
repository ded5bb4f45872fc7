import { z } from "zod";
import { Amount, AssetPath, fields, Id, Keeper, ResourceChange, ref, TimeOfDay } from "./common";
import { ConditionSchema, Conditions } from "./condition";
import { CheckSchema, Effects, RefusalWhen } from "./effect";
import { KeeperText, PlayerText, since2, skillName, Word } from "./holdings";

const keeper = Keeper.optional();
const image = AssetPath.optional();
const when = ConditionSchema.optional();
const text = PlayerText.optional();
const time = z.int().optional().describe("The minutes that it costs");
const need = Conditions.optional().describe("Conditions that must all hold");
const refusal = text.describe("Shown when `need` does not hold; without it the entry is hidden");
const states = z.array(Word).optional().describe("The state words that it starts with");

export const Description = z
  .union([PlayerText, z.array(fields({ when, text: PlayerText }))])
  .describe("Text, or a list of which the last whose `when` holds is shown");
export type Description = z.infer<typeof Description>;
const description = Description.optional();

export const Exit = fields({
  to: ref("exit"),
  via: PlayerText.describe("What the player goes through"),
  need,
  refusal,
  refusal_when: RefusalWhen,
  time,
  then: Effects.optional(),
  keeper,
});
export type Exit = z.infer<typeof Exit>;

export const Action = fields({
  id: Word.min(1).optional().describe("Unique within its owner; the verb by default"),
  verb: PlayerText,
  need,
  refusal,
  refusal_when: RefusalWhen,
  once: z.boolean().optional().describe("By default true with a check, else false"),
  time,
  ...CheckSchema.partial().shape,
  text,
  take: z.boolean().optional(),
  reveals: z.array(ref("reveal", { access: "write", on: true })).optional(),
  resource: ResourceChange.optional(),
  then: Effects.optional(),
  else: Effects.optional(),
  keeper,
});
export type Action = z.infer<typeof Action>;
const actions = z.array(Action).optional();

const skills = z.record(z.string(), z.int()).optional();

const blow = {
  damage: Amount,
  ranged: z.boolean().optional().describe("No one defends against it"),
  impale: z.boolean().optional().describe("An extreme success adds one more roll of its damage"),
};

export const Weapon = fields({ skill: skillName("value"), ...blow });
export type Weapon = z.infer<typeof Weapon>;

export const Attack = fields({ name: PlayerText, skill: z.int(), ...blow, when });
export type Attack = z.infer<typeof Attack>;

export const Investigator = fields({
  id: Id,
  name: PlayerText,
  hp: z.int(),
  san: z.int(),
  mp: since2(z.int().min(0).optional().describe("A fifth of POW by default")),
  skills,
  background: text.describe("What the whole table knows of them"),
  handout: text.describe("What only their own player is told"),
  keeper,
});
export type Investigator = z.infer<typeof Investigator>;

export const Location = fields({
  id: Id,
  title: PlayerText,
  description,
  image,
  sound: AssetPath.optional().describe("Plays over and over while the party is here"),
  exits: z.array(Exit).optional(),
  known: z
    .boolean()
    .optional()
    .describe("It is on the players' map. By default the start and its plain neighbours are"),
  contents: z.array(ref("listed")).optional().describe("Items that are directly here"),
  region: since2(ref("region").optional()),
  travel: since2(
    z
      .union([z.boolean(), ConditionSchema])
      .optional()
      .describe("With it, there are exits to each location of the region whose `travel` holds"),
  ),
  closed: since2(text.describe("The `refusal` of the region's exits to it")),
  actions,
  keeper,
});
export type Location = z.infer<typeof Location>;

export const Region = fields({
  id: Id,
  name: PlayerText,
  time: time.describe("The minutes that travel within it costs"),
  keeper,
});
export type Region = z.infer<typeof Region>;

export const Item = fields({
  id: Id,
  name: PlayerText,
  description,
  image,
  at: ref("place")
    .nullable()
    .optional()
    .describe("A location, item, person, `inv.pc`, or null for nowhere"),
  when: when.describe("It is out of reach while this does not hold"),
  contains: z.array(ref("listed")).optional().describe("Items that are directly inside"),
  takeable: z.boolean().optional(),
  weapon: since2(Weapon.optional()),
  states,
  actions,
  keeper,
});
export type Item = z.infer<typeof Item>;

export const Npc = fields({
  id: Id,
  name: PlayerText,
  description,
  image,
  at: ref("location").nullable().optional().describe("A location, or null for nowhere"),
  hp: since2(z.int().min(1).optional().describe("With it, they can be fought")),
  armor: since2(z.int().min(0).optional()),
  skills,
  sanity: since2(
    Word.optional().describe("The sanity roll at first sight of them, such as `0/1d6`"),
  ),
  attacks: since2(z.array(Attack).optional().describe("They use the first whose `when` holds")),
  states,
  actions,
  keeper,
});
export type Npc = z.infer<typeof Npc>;

export const Fact = fields({
  id: Id,
  name: PlayerText,
  text,
  image,
  handout: z.boolean().optional().describe("Its text and picture are a page that the players get"),
  keeper,
});
export type Fact = z.infer<typeof Fact>;

export const Switch = fields({ id: Id, name: KeeperText, on: z.boolean().optional(), keeper });
export type Switch = z.infer<typeof Switch>;

export const Variable = fields({
  id: Id,
  name: KeeperText,
  value: z.int().optional(),
  min: z.int().optional(),
  max: z.int().optional(),
  keeper,
});
export type Variable = z.infer<typeof Variable>;

export const GameEvent = fields({
  id: Id,
  name: PlayerText,
  at: ref("location")
    .optional()
    .describe("Its location; with neither this nor `npc` it is everywhere"),
  npc: ref("person").optional().describe("The person whom it follows"),
  keeper,
});
export type GameEvent = z.infer<typeof GameEvent>;

export const Trigger = z.enum(["action", "enter", "auto"]);
export type Trigger = z.infer<typeof Trigger>;

export const Page = fields({
  id: Id.optional(),
  event: ref("event"),
  page: z.number().describe("The highest page whose `when` holds is the active one"),
  when,
  at: ref("location").optional(),
  description,
  image,
  trigger: Trigger.optional(),
  verb: text,
  time,
  once: z.boolean().optional(),
  hold: z.boolean().optional().describe("While it is active, the player can only act on it"),
  then: Effects.optional(),
  keeper,
});
export type Page = z.infer<typeof Page>;

export const Procedure = fields({ id: Id, name: KeeperText, then: Effects.optional(), keeper });
export type Procedure = z.infer<typeof Procedure>;

export const Rule = fields({
  id: Id.optional(),
  name: KeeperText.optional().describe("What the editor calls it"),
  when: when.describe("Needed unless it is `daily`"),
  daily: since2(
    TimeOfDay.optional().describe("It is due as the clock reaches that time, every day"),
  ),
  then: Effects.optional(),
  repeat: z.boolean().optional().describe("Fires once a commit instead of once a game"),
  keeper,
});
export type Rule = z.infer<typeof Rule>;

export const BeatStatus = z.enum(["locked", "available", "done", "failed"]);
export type BeatStatus = z.infer<typeof BeatStatus>;

export const Beat = fields({
  id: Id,
  title: KeeperText,
  status: BeatStatus.optional(),
  ready_when: KeeperText.optional().describe("Prose for the keeper; play reads `ready`"),
  ready: when,
  done: when,
  fail: when,
  done_then: Effects.optional(),
  keeper,
});
export type Beat = z.infer<typeof Beat>;

export const Ending = fields({
  id: Id,
  title: PlayerText,
  text,
  when,
  win: z.boolean().optional(),
  reward: KeeperText.optional().describe("What the investigators gain or lose by it, for the book"),
  keeper,
});
export type Ending = z.infer<typeof Ending>;
