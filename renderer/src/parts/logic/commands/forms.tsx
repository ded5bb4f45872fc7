import {
  BUILT_IN_ENDINGS,
  type Effect,
  type EffectForms,
  type EffectKind,
  HERE,
  PLAYER,
  Slot,
} from "@casewright/schemas";
import {
  byRank,
  type FormSpec,
  from,
  markRecipe,
  opening,
  ownSelfSwitches,
  type Recipe,
  WITH_STATES,
} from "../composer/recipe";
import { CheckFields } from "../fields/CheckFields";
import { SelfSwitchFields, SwitchFields } from "../fields/MarkFields";
import { ResourceFields } from "../fields/ResourceFields";
import { groupCheck, opposingSkill } from "../group-checks";
import { t } from "../messages";
import * as fields from "./fields";
import { PARTY_FORMS } from "./party-forms";

export const COMMAND_FORMS: { [Kind in EffectKind]: FormSpec<EffectForms[Kind]> } = {
  say: {
    Fields: fields.SayFields,
    recipes: opening(
      { zh: "显示文字", en: "Say", also: "对话 台词 旁白 text" },
      () => ({ say: "" }),
      { rank: 1 },
    ),
  },
  choice: {
    Fields: fields.ChoiceFields,
    recipes: opening(
      { zh: "显示选项", en: "Choice", also: "选择 options" },
      () => ({ choice: [{ label: t("yes") }, { label: t("no") }] }),
      { rank: 2 },
    ),
  },
  if: {
    Fields: fields.IfFields,
    recipes: opening(
      { zh: "条件分支", en: "If", also: "如果 branch" },
      () => ({ if: { all: [] } }),
      { rank: 3 },
    ),
  },
  check: {
    Fields: ({ of }) => <CheckFields of={of.key("check")} />,
    recipes: [
      ...opening(
        { zh: "技能检定", en: "Skill check", also: "检定 roll" },
        (skill) => ({ check: { skill } }),
        { asks: ["skill"], verbs: "检定|鉴定|判定|过|.ra|ra|check|roll", rank: 4 },
      ),
      ...opening(
        { zh: "全员检定", en: "Group check", also: "团体 集体 party" },
        (skill) => ({ check: groupCheck({ skill }) }),
        { asks: ["skill"], verbs: "全员|团体|group" },
      ),
      ...opening(
        { zh: "对抗检定", en: "Opposed check", also: "对抗 versus" },
        (skill, who) => ({ check: { skill, against: { who, skill: opposingSkill(skill) } } }),
        { asks: ["skill", from("npcs")], verbs: "对抗|opposed" },
      ),
    ],
  },
  mark: {
    Fields: ({ of }) => <fields.MarkEffectFields of={of.as()} mark={of} />,
    recipes: [
      markRecipe(
        {
          zh: "揭示线索",
          en: "Reveal a fact",
          verbs: "揭示|得知|发现|获得|得到|获得线索|reveal|learn",
        },
        "",
        from("facts"),
        5,
      ),
      markRecipe(
        {
          zh: "获得道具",
          en: "Gain an item",
          verbs: "获得|得到|拿到|拿起|捡起|gain|get|take|give",
        },
        ":held",
        from("items"),
        6,
      ),
      markRecipe(
        { zh: "打开道具", en: "Open an item", verbs: "打开|open" },
        ":open",
        from("items"),
      ),
      {
        label: { zh: "加上状态", en: "Give a state" },
        asks: [WITH_STATES, "state"],
        make: (id, word) => `${id}:${word}`,
      },
      markRecipe(
        { zh: "开战", en: "Start a fight", verbs: "战斗|敌对|fight|fight with" },
        ":hostile",
        from("npcs"),
      ),
      markRecipe(
        { zh: "完成情节", en: "Complete a beat", verbs: "完成|complete|finish" },
        ":done",
        from("beats"),
      ),
      markRecipe(
        { zh: "开启情节", en: "Make a beat available", verbs: "开启|开始|start|begin" },
        ":available",
        from("beats"),
      ),
      markRecipe(
        { zh: "情节失败", en: "Fail a beat", verbs: "失败|fail" },
        ":failed",
        from("beats"),
      ),
    ],
  },
  unset: {
    Fields: ({ of }) => <fields.MarkEffectFields of={of.as()} mark={of.key("unset")} />,
    recipes: [
      {
        label: { zh: "失去道具", en: "Lose an item" },
        verbs: "失去|丢掉|交出|用掉|消耗|lose|drop|remove",
        asks: [from("items")],
        make: (id) => ({ unset: `${id}:held` }),
      },
      {
        label: { zh: "去掉状态", en: "Take a state away" },
        asks: [WITH_STATES, "state"],
        make: (id, word) => ({ unset: `${id}:${word}` }),
      },
      {
        label: { zh: "停战", en: "End a fight" },
        verbs: "投降|罢手|yields|surrenders",
        asks: [from("npcs")],
        make: (id) => ({ unset: `${id}:hostile` }),
      },
    ],
  },
  switch: {
    Fields: SwitchFields,
    recipes: [true, false].map((on) => ({
      label: on
        ? { zh: "打开开关", en: "Turn a switch on" }
        : { zh: "关闭开关", en: "Turn a switch off" },
      also: "开关 switch",
      verbs: on ? "打开|开启|turn on" : "关闭|关掉|turn off",
      asks: [from("switches")],
      make: (id) => ({ switch: id, on }),
      rank: 7,
    })),
  },
  set_flag: { Fields: fields.SetFlagFields, recipes: [] },
  event: {
    Fields: SelfSwitchFields,
    recipes: opening(
      { zh: "设置某个事件的独立开关", en: "Set an event's self switch" },
      (event, slot) => ({ event, slot: Slot.parse(slot), on: true }),
      { asks: [from("events"), "slot"] },
    ),
  },
  variable: {
    Fields: fields.VariableFields,
    recipes: opening(
      { zh: "改变变量", en: "Change a variable", also: "变量" },
      (id) => ({ variable: { id, add: 1 } }),
      {
        asks: [from("variables")],
        verbs: "改变|增加|change|add",
        rank: 9,
      },
    ),
  },
  move: {
    Fields: fields.MoveFields,
    recipes: [
      {
        label: { zh: "移动调查员", en: "Move the investigator" },
        also: "场所移动 传送 transfer",
        verbs: "移动到|传送到|传送|前往|去|go to|move to",
        asks: [from("locations")],
        make: (to) => ({ move: { who: PLAYER, to } }),
        rank: 10,
      },
      ...opening(
        { zh: "移动人物或道具", en: "Move a person or item" },
        (who) => ({ move: { who, to: HERE } }),
        {
          asks: [from("npcs", "items")],
          verbs: "移动|move",
          rank: 10,
        },
      ),
    ],
  },
  sanity: {
    Fields: fields.SanityFields,
    recipes: opening(
      { zh: "理智检定", en: "Sanity roll", also: "sc san" },
      () => ({ sanity: "0/1d4" }),
      {
        rank: 11,
      },
    ),
  },
  resource: {
    Fields: ({ of }) => <ResourceFields of={of.key("resource")} />,
    recipes: opening(
      { zh: "增减生命、理智或魔法", en: "Change HP, SAN or MP", also: "伤害 治疗 damage heal" },
      () => ({ resource: { hp: -1 } }),
      { rank: 12 },
    ),
  },
  ask: {
    Fields: fields.AskFields,
    recipes: opening({ zh: "输入答案", en: "Ask for an answer", also: "提问 密码 code" }, () => ({
      ask: "",
      answers: [],
    })),
  },
  show: {
    Fields: fields.ShowFields,
    recipes: opening(
      { zh: "展示图片或声音", en: "Show a picture or sound", also: "播放 image" },
      () => ({
        show: "",
      }),
    ),
  },
  call: {
    Fields: fields.CallFields,
    recipes: opening({ zh: "调用公共事件", en: "Call a procedure" }, (call) => ({ call }), {
      asks: [from("procedures")],
      verbs: "调用|执行|call|run",
      opens: false,
    }),
  },
  end: {
    Fields: fields.EndFields,
    recipes: opening(
      { zh: "进入结局", en: "End the game", also: "结局 结束 ending" },
      (end) => ({ end }),
      {
        asks: [{ tables: ["endings"], extras: [...BUILT_IN_ENDINGS] }],
        verbs: "结局|进入|end|ending",
        opens: false,
      },
    ),
  },
  ...PARTY_FORMS,
  note: {
    Fields: fields.NoteFields,
    recipes: opening({ zh: "注释", en: "Note", also: "备注 comment" }, () => ({ note: "" })),
  },
};

const RECIPES = Object.values(COMMAND_FORMS).flatMap(({ recipes }): Recipe<Effect>[] => recipes);

export const commandRecipes = (event: string | undefined) =>
  byRank([
    ...RECIPES,
    ...ownSelfSwitches(event, true, { zh: "打开独立开关 {}", en: "Turn on self switch {}" }, 8),
    ...ownSelfSwitches(event, false, { zh: "关闭独立开关 {}", en: "Turn off self switch {}" }),
  ]);
