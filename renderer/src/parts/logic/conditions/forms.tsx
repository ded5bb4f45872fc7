import {
  type Condition,
  type ConditionForms,
  type ConditionKind,
  HERE,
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
import { MarkFields, SelfSwitchFields, SwitchFields } from "../fields/MarkFields";
import { useT } from "../messages";
import {
  HoursFields,
  LatestCheckFields,
  ResourceComparison,
  SkillComparison,
  VariableComparison,
  WhereaboutsFields,
} from "./fields";

/** What holds other conditions has no fields: the builder shows it as a nested list or a checkbox. */
const NoFields = () => null;

export const CONDITION_FORMS: { [Kind in ConditionKind]: FormSpec<ConditionForms[Kind]> } = {
  mark: {
    Fields: ({ of }) => <MarkFields of={of} use="holds" />,
    recipes: [
      markRecipe(
        { zh: "已知线索", en: "Fact is known", verbs: "已知|知道|knows|know|known" },
        "",
        from("facts"),
        1,
      ),
      markRecipe(
        {
          zh: "持有道具",
          en: "Holding an item",
          verbs: "持有|拥有|带着|有|has|have|holding|holds",
        },
        ":held",
        from("items"),
        2,
      ),
      markRecipe(
        { zh: "道具已打开", en: "Item is open", verbs: "已打开|打开|开着|is open|opened" },
        ":open",
        from("items"),
      ),
      {
        label: { zh: "道具或人物的状态", en: "State of an item or person" },
        asks: [WITH_STATES, "state"],
        make: (id, word) => `${id}:${word}`,
      },
      markRecipe(
        { zh: "道具或人物在身边", en: "Item or person is in reach", verbs: "在身边|在场|is here" },
        ":here",
        from("items", "npcs"),
      ),
      markRecipe(
        { zh: "身处地点", en: "At a location", verbs: "身处|位于|在|at|in" },
        ":here",
        from("locations"),
      ),
      markRecipe(
        { zh: "到过地点", en: "Has visited a location", verbs: "到过|去过|visited" },
        ":visited",
        from("locations"),
      ),
      markRecipe(
        { zh: "情节已完成", en: "Beat is done", verbs: "已完成|完成|is done|done" },
        ":done",
        from("beats"),
      ),
      markRecipe(
        { zh: "情节进行中", en: "Beat is available", verbs: "进行中|is available" },
        ":available",
        from("beats"),
      ),
      markRecipe(
        { zh: "情节已失败", en: "Beat has failed", verbs: "已失败|失败|failed" },
        ":failed",
        from("beats"),
      ),
      markRecipe(
        {
          zh: "调查员在队伍中",
          en: "Investigator is with the party",
          verbs: "在队伍中|在队里|在场|扮演|playing|is with the party",
        },
        "",
        from("investigators"),
      ),
      markRecipe(
        { zh: "由某位调查员行动", en: "Investigator is acting", verbs: "行动|由|is acting" },
        ":acting",
        from("investigators"),
      ),
      markRecipe(
        { zh: "人物已倒下", en: "Person is down", verbs: "已倒下|倒下|打倒|击败|is down" },
        ":down",
        from("npcs"),
      ),
      markRecipe(
        { zh: "正与人物交战", en: "Person is hostile", verbs: "敌对|交战|is hostile" },
        ":hostile",
        from("npcs"),
      ),
    ],
  },
  not: {
    Fields: NoFields,
    recipes: [
      {
        label: { zh: "未知线索", en: "Fact is not known" },
        verbs: "未知|不知道|does not know",
        asks: [from("facts")],
        make: (id) => ({ not: id }),
      },
      {
        label: { zh: "未持有道具", en: "Not holding an item" },
        also: "没有",
        verbs: "没有|未持有|without|not holding",
        asks: [from("items")],
        make: (id) => ({ not: `${id}:held` }),
      },
    ],
  },
  switch: {
    Fields: SwitchFields,
    recipes: [true, false].map((on) => ({
      label: on ? { zh: "开关为开", en: "Switch is on" } : { zh: "开关为关", en: "Switch is off" },
      asks: [from("switches")],
      verbs: on ? "为开|已打开|is on" : "为关|已关闭|is off",
      make: (id) => ({ switch: id, on }),
      rank: 3,
    })),
  },
  event: {
    Fields: SelfSwitchFields,
    recipes: [
      {
        label: { zh: "某个事件的独立开关", en: "Self switch of an event" },
        asks: [from("events"), "slot"],
        make: (event, slot) => ({ event, slot: Slot.parse(slot), on: true }),
      },
    ],
  },
  variable: {
    Fields: ({ of }) => <VariableComparison of={of.key("variable")} />,
    recipes: [
      {
        label: { zh: "变量比较", en: "Compare a variable" },
        also: "时间 时钟 次数 time clock",
        asks: [from("variables")],
        make: (id) => ({ variable: { id, gte: 1 } }),
        opens: true,
        rank: 4,
      },
    ],
  },
  clock: { Fields: ({ of }) => <VariableComparison of={of.key("clock")} />, recipes: [] },
  resource: {
    Fields: ResourceComparison,
    recipes: [
      {
        label: { zh: "理智高低", en: "SAN" },
        make: () => ({ resource: { id: "san", lte: 30 } }),
        opens: true,
      },
      {
        label: { zh: "生命高低", en: "HP" },
        make: () => ({ resource: { id: "hp", lte: 3 } }),
        opens: true,
      },
      {
        label: { zh: "魔法高低", en: "MP" },
        make: () => ({ resource: { id: "mp", gte: 1 } }),
        opens: true,
      },
    ],
  },
  skill: {
    Fields: SkillComparison,
    recipes: [
      {
        label: { zh: "技能值高低", en: "Skill value" },
        asks: ["skill"],
        make: (id) => ({ skill: { id, gte: 50 } }),
        opens: true,
      },
    ],
  },
  at: {
    Fields: WhereaboutsFields,
    recipes: [
      {
        label: { zh: "道具或人物的位置", en: "Place of an item or person" },
        asks: [from("items", "npcs")],
        make: (who) => ({ at: { who, is: HERE } }),
        opens: true,
      },
    ],
  },
  check: {
    Fields: LatestCheckFields,
    recipes: [
      {
        label: { zh: "上次检定的结果", en: "Result of the latest check" },
        verbs: "检定|check",
        asks: ["skill"],
        make: (skill) => ({ check: { skill, result: "success" } }),
        opens: true,
      },
    ],
  },
  hours: {
    Fields: HoursFields,
    recipes: opening(
      { zh: "每天的某段时间", en: "Hours of the day", also: "时段 夜里 白天 营业 night" },
      () => ({ hours: ["22:00", "06:00"] }),
    ),
  },
  fallen: {
    Fields: () => <p className="ui-field-note">{useT()("fallenHint")}</p>,
    recipes: [
      { label: { zh: "有同伴倒下", en: "A member has fallen" }, make: () => ({ fallen: true }) },
    ],
  },
  anyone: {
    Fields: NoFields,
    recipes: opening(
      { zh: "队伍中有人满足", en: "Someone in the party", also: "有人 任何人 anyone" },
      () => ({ anyone: { all: [] } }),
    ),
  },
  any: {
    Fields: NoFields,
    recipes: [
      {
        label: { zh: "一组：满足任意一项", en: "Group: any of" },
        also: "或者 or",
        make: () => ({ any: [] }),
        opens: true,
      },
    ],
  },
  all: {
    Fields: NoFields,
    recipes: [
      {
        label: { zh: "一组：全部满足", en: "Group: all of" },
        also: "并且 and",
        make: () => ({ all: [] }),
        opens: true,
      },
    ],
  },
  at_least: {
    Fields: NoFields,
    recipes: [
      {
        label: { zh: "一组：至少满足几项", en: "Group: at least some of" },
        make: () => ({ at_least: 2, of: [] }),
        opens: true,
      },
    ],
  },
};

const RECIPES = Object.values(CONDITION_FORMS).flatMap(
  ({ recipes }): Recipe<Condition>[] => recipes,
);

export const conditionRecipes = (event: string | undefined) =>
  byRank([
    ...RECIPES,
    ...ownSelfSwitches(event, true, { zh: "独立开关 {} 为开", en: "Self switch {} is on" }, 5),
    ...ownSelfSwitches(event, false, { zh: "独立开关 {} 为关", en: "Self switch {} is off" }),
  ]);
