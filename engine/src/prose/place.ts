import type { Address, Language, Localized } from "@casewright/schemas";
import { isObject, recordAt, valueAt } from "../draft";
import { recordName } from "./names";
import type { Voice } from "./sentence";

const FIELD_NAMES = new Map<unknown, Localized>(
  Object.entries({
    id: { zh: "编号", en: "id" },
    name: { zh: "名称", en: "name" },
    title: { zh: "名称", en: "title" },
    hp: { zh: "生命", en: "HP" },
    san: { zh: "理智", en: "SAN" },
    intro: { zh: "开场白", en: "introduction" },
    start: { zh: "起点", en: "start" },
    clock: { zh: "时钟", en: "clock" },
    description: { zh: "描述", en: "description" },
    text: { zh: "文字", en: "text" },
    image: { zh: "图片", en: "picture" },
    exits: { zh: "出口", en: "exit" },
    actions: { zh: "行动", en: "action" },
    contents: { zh: "其中的道具", en: "contents" },
    contains: { zh: "其中的道具", en: "contents" },
    states: { zh: "初始状态", en: "states" },
    at: { zh: "位置", en: "place" },
    npc: { zh: "人物", en: "person" },
    event: { zh: "事件", en: "event" },
    when: { zh: "条件", en: "condition" },
    need: { zh: "条件", en: "needs" },
    refusal: { zh: "受阻提示", en: "refusal" },
    reveals: { zh: "揭示线索", en: "reveals" },
    then: { zh: "效果", en: "effects" },
    else: { zh: "失败效果", en: "on failure" },
    push: { zh: "孤注一掷", en: "push" },
    skill: { zh: "技能", en: "skill" },
    skills: { zh: "技能", en: "skills" },
    dc: { zh: "最低技能值", en: "least skill" },
    bonus: { zh: "奖惩骰", en: "bonus" },
    ready_when: { zh: "开启说明", en: "ready when" },
    ready: { zh: "开启条件", en: "ready" },
    done: { zh: "完成条件", en: "done" },
    fail: { zh: "失败条件", en: "fail" },
    done_then: { zh: "完成效果", en: "when done" },
    keeper: { zh: "守秘人", en: "keeper" },
    notes: { zh: "备注", en: "notes" },
    secrets: { zh: "秘密", en: "secrets" },
    enables: { zh: "作用", en: "enables" },
    related: { zh: "相关", en: "related" },
    to: { zh: "通往", en: "to" },
    kind: { zh: "类别", en: "kind" },
    via: { zh: "经由", en: "via" },
    verb: { zh: "动作", en: "verb" },
    takeable: { zh: "可拿取", en: "takeable" },
    author: { zh: "作者", en: "author" },
    steps: { zh: "步骤", en: "steps" },
    rolls: { zh: "骰子", en: "dice" },
    choose: { zh: "回答", en: "answers" },
    expect: { zh: "预期", en: "expectation" },
    target: { zh: "对象", en: "target" },
    ending: { zh: "结局", en: "ending" },
    clock_start: { zh: "开始时刻", en: "starting time" },
    time: { zh: "耗时", en: "time" },
    value: { zh: "数值", en: "value" },
    min: { zh: "最小值", en: "least" },
    max: { zh: "最大值", en: "most" },
    difficulty: { zh: "难度", en: "difficulty" },
    trigger: { zh: "触发方式", en: "trigger" },
    page: { zh: "页码", en: "page" },
    once: { zh: "限一次", en: "once" },
    status: { zh: "初始状态", en: "status" },
    who: { zh: "对象", en: "who" },
    is: { zh: "位置", en: "place" },
    label: { zh: "选项", en: "option" },
    answers: { zh: "答案", en: "answers" },
    result: { zh: "检定结果", en: "result" },
    slot: { zh: "独立开关", en: "self switch" },
    switch: { zh: "开关", en: "switch" },
    set_flag: { zh: "开关", en: "switch" },
    unset: { zh: "取消", en: "unset" },
    variable: { zh: "变量", en: "variable" },
    say: { zh: "显示文字", en: "text" },
    show: { zh: "图片或声音", en: "picture or sound" },
    note: { zh: "注释", en: "note" },
    move: { zh: "移动", en: "move" },
    resource: { zh: "生命与理智", en: "HP and SAN" },
    sanity: { zh: "理智检定", en: "sanity roll" },
    if: { zh: "如果", en: "if" },
    not: { zh: "条件", en: "condition" },
    all: { zh: "条件", en: "condition" },
    any: { zh: "条件", en: "condition" },
    of: { zh: "条件", en: "condition" },
    check: { zh: "检定", en: "check" },
    choice: { zh: "选择", en: "choice" },
    ask: { zh: "提问", en: "question" },
    call: { zh: "公共事件", en: "procedure" },
    end: { zh: "结局", en: "ending" },
    format: { zh: "格式版本", en: "format" },
    language: { zh: "语言", en: "language" },
    secret: { zh: "暗骰", en: "secret roll" },
    take: { zh: "拿走", en: "takes it" },
    on: { zh: "初始开启", en: "starts on" },
    hold: { zh: "必须先应付", en: "holds the party" },
    repeat: { zh: "可重复", en: "repeats" },
    win: { zh: "胜利", en: "win" },
    add: { zh: "增减", en: "add" },
    x: { zh: "横坐标", en: "across" },
    y: { zh: "纵坐标", en: "down" },
    layout: { zh: "地图位置", en: "map positions" },
    investigator: { zh: "调查员", en: "investigator" },
    seed: { zh: "骰子种子", en: "seed" },
    do: { zh: "指令", en: "command" },
    action: { zh: "行动", en: "action" },
    refused: { zh: "应被拒绝", en: "refused" },
  } satisfies Record<string, Localized>),
);

export const fieldName = (field: unknown, language: Language) => FIELD_NAMES.get(field)?.[language];

/** The part of its record that an address points into, such as `行动“阅读” › 条件`; "" for the whole. */
export function describePart(
  { scenario, language }: Voice,
  { table, index, path }: Address,
): string {
  const [field, position] = path;
  const trail = [fieldName(field, language)];
  if ((field === "actions" || field === "exits") && position !== undefined) {
    const entry = valueAt(recordAt(scenario, { table, index }), [field, position]);
    const label = isObject(entry) && (entry.verb ?? entry.via);
    const name = typeof label === "string" && label ? `“${label}”` : `#${Number(position) + 1}`;
    trail[0] += { zh: name, en: ` ${name}` }[language];
    trail.push(fieldName(path[2], language));
  } else if (field === "keeper") trail.push(fieldName(position, language));
  return trail.filter(Boolean).join(" › ");
}

/** Such as `黑色账本 › 行动“阅读” › 条件`. */
export const describeAddress = (voice: Voice, at: Address) =>
  [recordName(voice, at.table, at.index), describePart(voice, at)].filter(Boolean).join(" › ");
