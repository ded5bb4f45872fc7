/** All that a model may ask of the program. Schemas are flat, as llama.cpp needs, and strict. */
import { CheckRequest, type Language, type Localized } from "@casewright/schemas";
import { z } from "zod";

const who = z.string().optional();

export const TOOL_INPUTS = {
  look: z.strictObject({}),
  lookup: z.strictObject({ name: z.string() }),
  go: z.strictObject({ to: z.string(), via: z.string().optional(), who }),
  act: z.strictObject({ target: z.string(), action: z.string().optional(), who }),
  attack: z.strictObject({ target: z.string(), with: z.string().optional(), who }),
  check: CheckRequest,
  answer: z.strictObject({ text: z.string() }),
  log: z.strictObject({ from: z.int().optional() }),
  summarize: z.strictObject({ text: z.string().optional(), cites: z.array(z.int()) }),
};

export type ToolName = keyof typeof TOOL_INPUTS;
export type ToolInput<Name extends ToolName> = z.infer<(typeof TOOL_INPUTS)[Name]>;
export const TOOL_NAMES = Object.keys(TOOL_INPUTS) as ToolName[];

export const isToolName = (name: string): name is ToolName => Object.hasOwn(TOOL_INPUTS, name);

const DESCRIPTIONS: Record<ToolName, Localized> = {
  look: {
    zh: "查看当前的场景、随身物品、线索，以及现在可以做的事。不改变任何东西。",
    en: "Shows the scene, the inventory, the clues and what can be done now. Changes nothing.",
  },
  lookup: {
    zh: "按名称（name）查一个眼前的地点、道具、人物、事件，一条已知的线索，一位调查员或剧本本身。不改变任何东西。",
    en: "Looks up, by name, the location, an item, person or event in reach, a known clue, a member of the party or the scenario itself. Changes nothing.",
  },
  go: {
    zh: "让全队从一个出口离开。to 是目的地的名称；有几条路时用 via 指明哪一条。",
    en: "Moves the party through an exit. `to` names the destination; `via` picks one of several ways there.",
  },
  act: {
    zh: "对地点、道具、人物或事件（target）做“可以做的事”里列出的一个行动（action）。需要检定时由程序掷骰。玩家点了名才写 who，否则由最合适的调查员来做。",
    en: "Does one of the listed actions (`action`) to a location, item, person or event (`target`). If it needs a check, the program rolls. Give `who` only if the player named a member; otherwise the best one does it.",
  },
  attack: {
    zh: "在战斗中，让轮到的调查员攻击一个敌人（target）。with 是手里的武器，省略则徒手。命中和伤害由程序决定。",
    en: "In a fight, has the member whose turn it is attack a foe (`target`). `with` is a held weapon; without it, bare hands. The program decides hits and damage.",
  },
  check: {
    zh: "请程序做一次技能检定，返回检定结果。who 是掷骰的调查员，skill 是技能，target 是对象。对象有用这项技能的行动时就是那个行动，否则只是掷一次骰；眼前有用这项技能的行动时，必须写明 target。不能带点数、难度或成败。",
    en: "Asks the program for a skill check, and returns its result. `who` is the member who rolls. If `target` has an action with that skill, this is that action; otherwise it is a roll with no effect. `target` is required while any action on offer uses the skill. No roll, difficulty or outcome can be passed.",
  },
  answer: {
    zh: "替玩家回答眼前的问题：一个选项的文字，push（孤注一掷）或 accept（接受失败），或玩家亲口说出的答案。",
    en: "Gives the player's answer to the open question: an option's label, `push` or `accept`, or words that the player said.",
  },
  log: {
    zh: "读带编号的日志：从编号 from 起，省略则是最近的几条。不改变任何东西。",
    en: "Reads the numbered log from entry `from`, or else its latest entries. Changes nothing.",
  },
  summarize: {
    zh: "记下以后用得着的日志。cites 是一到八个日志编号，摘要由程序按这些记录写成；text 可以省略，不会保存。",
    en: "Keeps log entries for later turns. `cites` lists one to eight log numbers, from which the program words the summary. `text` can be left out, and is not kept.",
  },
};

const COMMANDS: readonly ToolName[] = ["go", "act", "attack", "check", "answer"];

export function toolDefinitions(language: Language) {
  return TOOL_NAMES.map((name) => {
    // Grammar-based servers would spell out the bounds that zod gives every integer.
    const { $schema, ...schema } = z.toJSONSchema(TOOL_INPUTS[name], {
      override: ({ jsonSchema }) => {
        delete jsonSchema.minimum;
        delete jsonSchema.maximum;
      },
    });
    const readOnly = name !== "summarize" && !COMMANDS.includes(name);
    return { name, description: DESCRIPTIONS[name][language], schema, readOnly };
  });
}

/** As in `go {to, via?}`. */
export function toolSignature(name: ToolName): string {
  const fields = Object.entries<z.ZodType>(TOOL_INPUTS[name].shape).map(([field, type]) =>
    type instanceof z.ZodOptional ? `${field}?` : field,
  );
  return `${name} {${fields.join(", ")}}`;
}
