import type { Address, Language } from "@casewright/schemas";
import { isObject, recordAt, valueAt } from "../draft";
import { recordName } from "./names";
import type { Phrasing, Voice } from "./sentence";

const FIELD_NAMES = new Map<unknown, Phrasing>(
  Object.entries({
    id: ["编号", "id"],
    name: ["名称", "name"],
    title: ["名称", "title"],
    hp: ["生命", "HP"],
    san: ["理智", "SAN"],
    intro: ["开场白", "introduction"],
    start: ["起点", "start"],
    clock: ["时钟", "clock"],
    description: ["描述", "description"],
    text: ["文字", "text"],
    image: ["图片", "picture"],
    exits: ["出口", "exit"],
    actions: ["行动", "action"],
    contents: ["其中的道具", "contents"],
    contains: ["其中的道具", "contents"],
    states: ["初始状态", "states"],
    at: ["位置", "place"],
    npc: ["人物", "person"],
    event: ["事件", "event"],
    when: ["条件", "condition"],
    need: ["条件", "needs"],
    refusal: ["受阻提示", "refusal"],
    reveals: ["揭示线索", "reveals"],
    then: ["效果", "effects"],
    else: ["失败效果", "on failure"],
    push: ["孤注一掷", "push"],
    skill: ["技能", "skill"],
    skills: ["技能", "skills"],
    dc: ["最低技能值", "least skill"],
    bonus: ["奖惩骰", "bonus"],
    ready_when: ["开启说明", "ready when"],
    ready: ["开启条件", "ready"],
    done: ["完成条件", "done"],
    fail: ["失败条件", "fail"],
    done_then: ["完成效果", "when done"],
    keeper: ["守秘人", "keeper"],
    notes: ["备注", "notes"],
    secrets: ["秘密", "secrets"],
    enables: ["作用", "enables"],
    related: ["相关", "related"],
    to: ["通往", "to"],
    kind: ["类别", "kind"],
    via: ["经由", "via"],
    verb: ["动作", "verb"],
    takeable: ["可拿取", "takeable"],
    author: ["作者", "author"],
    steps: ["步骤", "steps"],
    rolls: ["骰子", "dice"],
    choose: ["回答", "answers"],
    expect: ["预期", "expectation"],
    target: ["对象", "target"],
    ending: ["结局", "ending"],
    clock_start: ["开始时刻", "starting time"],
    time: ["耗时", "time"],
    value: ["数值", "value"],
    min: ["最小值", "least"],
    max: ["最大值", "most"],
    difficulty: ["难度", "difficulty"],
    trigger: ["触发方式", "trigger"],
    page: ["页码", "page"],
    once: ["限一次", "once"],
    status: ["初始状态", "status"],
    who: ["对象", "who"],
    is: ["位置", "place"],
    label: ["选项", "option"],
    answers: ["答案", "answers"],
    result: ["检定结果", "result"],
    slot: ["独立开关", "self switch"],
    switch: ["开关", "switch"],
    set_flag: ["开关", "switch"],
    unset: ["取消", "unset"],
    variable: ["变量", "variable"],
    say: ["显示文字", "text"],
    show: ["图片或声音", "picture or sound"],
    note: ["注释", "note"],
    move: ["移动", "move"],
    resource: ["生命与理智", "HP and SAN"],
    sanity: ["理智检定", "sanity roll"],
    if: ["如果", "if"],
    not: ["条件", "condition"],
    all: ["条件", "condition"],
    any: ["条件", "condition"],
    of: ["条件", "condition"],
    check: ["检定", "check"],
    choice: ["选择", "choice"],
    ask: ["提问", "question"],
    call: ["公共事件", "procedure"],
    end: ["结局", "ending"],
    format: ["格式版本", "format"],
    language: ["语言", "language"],
    secret: ["暗骰", "secret roll"],
    take: ["拿走", "takes it"],
    on: ["初始开启", "starts on"],
    hold: ["必须先应付", "holds the party"],
    repeat: ["可重复", "repeats"],
    win: ["胜利", "win"],
    add: ["增减", "add"],
    x: ["横坐标", "across"],
    y: ["纵坐标", "down"],
    layout: ["地图位置", "map positions"],
    investigator: ["调查员", "investigator"],
    seed: ["骰子种子", "seed"],
    do: ["指令", "command"],
    action: ["行动", "action"],
    refused: ["应被拒绝", "refused"],
  } satisfies Record<string, Phrasing>),
);

export const fieldName = (field: unknown, language: Language) =>
  FIELD_NAMES.get(field)?.[language === "zh" ? 0 : 1];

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
    trail[0] += language === "zh" ? name : ` ${name}`;
    trail.push(fieldName(path[2], language));
  } else if (field === "keeper") trail.push(fieldName(position, language));
  return trail.filter(Boolean).join(" › ");
}

/** Such as `黑色账本 › 行动“阅读” › 条件`. */
export const describeAddress = (voice: Voice, at: Address) =>
  [recordName(voice, at.table, at.index), describePart(voice, at)].filter(Boolean).join(" › ");
