import { messages } from "@casewright/schemas";

export const ERRORS = messages({
  "wrong-shape": {
    zh: "“{field}”应当是{expected}，这里却写着 {value}。请改正。",
    en: '"{field}" should be {expected}, but is {value}. Correct it.',
  },
  "missing-field": {
    zh: "缺少必填的“{field}”。请补上{expected}。",
    en: 'The required field "{field}" is missing. Add {expected}.',
  },
  "left-blank": {
    zh: '“{field}”还是空的[[（""）]]。请选择或填写，或者删掉这一项。',
    en: '"{field}" is still blank[[ ("")]]. Fill it in, or remove the entry.',
  },
  "unknown-form": {
    zh: "{value} 不是任何一种{expected}。{guess}请改写或删掉它。",
    en: "{value} is no known form of {expected}. {guess}Rewrite or remove it.",
  },
  "too-deep": {
    zh: "嵌套超过了 {limit} 层。请把里层的效果移到公共事件里。",
    en: "This is nested over {limit} levels deep. Move the inner effects into a procedure.",
  },
  "too-many-records": {
    zh: "剧本有 {value} 条记录，超过了上限 {limit}。请拆成几个剧本。",
    en: "The scenario has {value} records, over the limit of {limit}. Split it.",
  },
  "bad-id": {
    zh: "“{value}”不能作编号。请去掉其中的空格和 : # { }。",
    en: '"{value}" cannot be an id. Take out any spaces and : # { }.',
  },
  "reserved-id": {
    zh: "“{value}”是保留的编号。请换一个。",
    en: 'The id "{value}" is reserved. Choose another.',
  },
  "duplicate-id": {
    zh: "编号“{value}”已经属于{other}。请给其中一个换个编号。",
    en: 'The id "{value}" already belongs to {other}. Give one of them another id.',
  },
  "no-investigator": {
    zh: "剧本里还没有调查员[[（investigators）]]。请添加一位。",
    en: "The scenario has no investigators. Add one.",
  },
  "missing-reference": {
    zh: "找不到{expected}“{value}”。{guess}请改选一个，或者新建它。",
    en: 'There is no {expected} "{value}". {guess}Choose another, or create it.',
  },
  "wrong-kind": {
    zh: "这里需要{expected}，不能用{value}。请改选一个。",
    en: "This takes only: {expected}. It cannot be {value}; choose another.",
  },
  "bad-mark": {
    zh: "“{value}”不能用作{use}。请改选，或删掉它。[[{allowed}]]",
    en: '"{value}" cannot be used as {use}. Choose something else, or remove it.[[{allowed}]]',
  },
  "unknown-switch": {
    zh: "没有记录叫“{value}”，也没有任何效果把它当作开关打开。{guess}请改正，或者登记为开关。",
    en: 'No record is "{value}", and nothing turns on a switch of that id. {guess}Correct it, or declare the switch.',
  },
  "bad-dice": {
    zh: "“{value}”不是可用的骰子。请写成 3、1d6 或 2d4+1 这样，最多 {count} 颗、{sides} 面。",
    en: '"{value}" is not dice. Write such as 3, 1d6 or 2d4+1, with at most {count} dice of {sides} sides.',
  },
  "bad-sanity": {
    zh: "“{value}”不是理智损失。请写成“成功损失/失败损失”，如 1/1d6，最多 {count} 颗、{sides} 面。",
    en: '"{value}" is not a sanity loss. Write the loss on success, a slash and the loss on failure, such as 1/1d6, with at most {count} dice of {sides} sides.',
  },
  "bad-operation": {
    zh: "改变变量需要恰好一种运算[[，这里却是 {value}]]。请选一种[[：set、add、sub、mul、div 或 mod]]。",
    en: "A variable changes by exactly one operation[[, but this is {value}]]. Choose one[[ of set, add, sub, mul, div and mod]].",
  },
  "out-of-range": {
    zh: "“{field}”的初始值 {value} 不在 {min} 到 {max} 之间。请改初始值或范围。",
    en: "The starting {field}, {value}, is outside {min} to {max}. Change the value or the range.",
  },
  "duplicate-page": {
    zh: "事件“{event}”已经有第 {value} 页了。请换一个页码。",
    en: 'The event "{event}" already has a page {value}. Renumber one of them.',
  },
  "duplicate-action": {
    zh: "行动“{value}”和这里的另一个行动分不开[[（没有编号的行动以动词为编号）]]。请给它另一个编号。",
    en: 'The action "{value}" cannot be told from another here[[ (one with no id goes by its verb)]]. Give it an id of its own.',
  },
  "duplicate-label": {
    zh: "同一个选择里有两个选项都叫“{value}”。请改写其中一个。",
    en: 'Two options of one choice are labelled "{value}". Reword one.',
  },
  "not-takeable": {
    zh: "行动“{verb}”要拿走“{value}”，但它不是可拿取的道具。请设为可拿取，或取消拿走。",
    en: 'The action "{verb}" takes "{value}", which is not a takeable item. Make it takeable, or do not take it.',
  },
  "reach-in-when": {
    zh: "道具的出现条件决定它在不在身边，所以不能用“{value}”。请改用位置条件或开关。",
    en: 'An item\'s condition decides what is in reach, so it cannot use "{value}". Test a place or a switch instead.',
  },
  "place-conflict": {
    zh: "这里列着“{value}”，但它自己的位置是“{place}”。请只留一处。",
    en: 'This lists "{value}", whose own place is "{place}". Keep one of the two.',
  },
  "listed-twice": {
    zh: "“{value}”已经列在“{place}”里了，一件道具只能在一处。请只留一处。",
    en: '"{value}" is already listed in "{place}", and an item is in one place at a time. Keep one of the two.',
  },
  "inside-itself": {
    zh: "“{value}”直接或间接地装在它自己里面。请把它放到别处。",
    en: '"{value}" is inside itself, directly or through other items. Put it somewhere else.',
  },
  "recursive-procedure": {
    zh: "调用“{value}”会再次调用到“{caller}”自己，可能永不结束。请去掉这个调用。",
    en: 'Calling "{value}" leads back to "{caller}" itself, and may never end. Remove the call.',
  },
  "needs-clock": {
    zh: "这里用到时刻 {value}，但剧本没有时钟[[（clock）]]。请启用时钟。",
    en: "This goes by the time of day, {value}, but the scenario has no clock. Give it one.",
  },
  "no-hp": {
    zh: "{value}没有生命值，无从增减或比较。请在数据卡里填上生命值，或改选一位人物。",
    en: "There is no HP to change or compare: {value} has none. Give them HP in their stat block, or choose another person.",
  },
  "only-hp": {
    zh: "人物只有生命值，没有“{value}”可用。请改成生命，或不指定人物。",
    en: 'A person has only HP, and no "{value}". Use HP, or name no person.',
  },
  "bad-opponent": {
    zh: "“{value}”对抗检定的对手不完整[[（{written}）]]。请选一位人物和一项技能，或者只填一个数值。",
    en: 'The opposed "{value}" roll has no clear opponent[[ ({written})]]. Choose a person and a skill, or give a value alone.',
  },
  "pushed-by-all": {
    zh: "“{value}”检定要求全员成功，不能孤注一掷。请取消孤注一掷，或改成每人各掷一次。",
    en: 'Everyone must pass the "{value}" check, so it cannot be pushed. Remove the push, or have each member roll on their own.',
  },
  "pushed-opposed": {
    zh: "“{value}”是对抗检定，不能孤注一掷。请取消其中一个。",
    en: 'The "{value}" roll is opposed, so it cannot be pushed. Remove one of the two.',
  },
  "sanity-in-shock": {
    zh: "临时疯狂的效果里又有理智检定 {value}，可能永不结束。请删掉它，或改成直接扣理智。",
    en: "The scenario’s bout of madness leads to the sanity roll {value}, and may never end. Remove it, or take SAN directly.",
  },
  "travel-without-region": {
    zh: "“{value}”设了区域内往来，却不属于任何区域。请选一个区域，或取消往来。",
    en: '"{value}" has travel, but is in no region. Choose a region, or turn travel off.',
  },
  "bad-party": {
    zh: "队伍最少 {min} 人，最多却是 {max} 人。请改正。",
    en: "The party is at least {min}, but at most {max}. Correct it.",
  },
  "too-many-effects": {
    zh: "算上调用，这个列表可能执行 {value} 个效果，超过了上限 {limit}。请减少调用。",
    en: "With its calls, this list could run {value} effects, over the limit of {limit}. Make fewer calls.",
  },
});
