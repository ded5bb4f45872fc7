import { messages } from "@casewright/schemas";

export const WARNINGS = messages({
  "unknown-field": {
    zh: "不认识字段“{value}”，它会保留，但不起作用。{guess}请改正或删掉它。",
    en: 'The field "{value}" is unknown: it is kept, but does nothing. {guess}Correct or remove it.',
  },
  "two-forms": {
    zh: "这一条同时写了“{kind}”和“{value}”，只有“{kind}”起作用。请拆成两条。",
    en: 'This has both "{kind}" and "{value}", and only "{kind}" counts. Split it in two.',
  },
  "undeclared-switch": {
    zh: "“{value}”没有登记，会被当作一个起初关着的开关。{guess}请登记为开关，给它起个名字。",
    en: '"{value}" is not declared, so it is a switch that starts off. {guess}Declare it, and give it a name.',
  },
  "never-set": {
    zh: "这里用到“{value}”，但没有任何效果会让它成立。{guess}请加上这样的效果，或改掉这个条件。",
    en: "This depends on “{value}”, which nothing ever brings about. {guess}Add an effect that does, or change the condition.",
  },
  "never-rolled": {
    zh: "这个条件要看“{value}”检定的结果，但剧本里没有这种检定。请加上检定，或改选技能。",
    en: 'This looks at the result of a "{value}" check, which nothing rolls. Add such a check, or choose another skill.',
  },
  "unknown-skill": {
    zh: "“{value}”不是标准技能，也没有调查员会它，技能值会是 0。{guess}请改正，或写进调查员的技能。",
    en: '"{value}" is not a standard skill, and no investigator has it, so its value is 0. {guess}Correct it, or add it to a sheet.',
  },
  "covered-page": {
    zh: "“{event}”的第 {value} 页永远不会生效：它的条件成立时，第 {higher} 页的也成立，而页码大的优先。请调换两页，或收紧第 {higher} 页的条件。",
    en: 'Page {value} of "{event}" is never active: whenever its condition holds, so does that of page {higher}, which wins. Swap them, or narrow the condition of page {higher}.',
  },
  "endless-auto": {
    zh: "“{event}”的第 {value} 页自动执行[[（auto）]]，却从不让自己失效，每一步之后都会再来一遍。请设为只执行一次，或打开一个独立开关换到下一页。",
    en: 'Page {value} of "{event}" runs automatically[[ ("auto")]] and never turns itself off, so it runs again after every command. Make it run once, or have it turn on a self switch for a higher page.',
  },
  "free-retry": {
    zh: "“{value}”检定失败后可以不付代价地重试，迟早会成功。请设为只能试一次，或让失败付出时间等代价。",
    en: 'The "{value}" check can be retried at no cost until it succeeds. Allow one try, or make failure cost time or something else.',
  },
  "unmeetable-dc": {
    zh: "最低技能值[[（dc）]]是 {value}，而调查员的“{skill}”最高只有 {best}，掷出什么都会失败。想让它难一些，请改用难度。",
    en: 'The least skill value[[ (dc)]] is {value}, but no investigator has over {best} in "{skill}", so every roll fails. To make it harder, set a difficulty instead.',
  },
  "check-without-skill": {
    zh: "行动“{verb}”没有技能，不会掷骰，所以“{value}”不起作用。请选一项技能，或删掉它。",
    en: 'The action "{verb}" has no skill and rolls nothing, so "{value}" has no effect. Choose a skill, or remove it.',
  },
  "beat-never-ready": {
    zh: "{value}起初未开启，又没有开启条件[[（ready）]]，永远不会开始。{prose}请加上开启条件。",
    en: 'Nothing unlocks {value}: it starts locked, and has no condition for starting[[ ("ready")]]. {prose}Give it one.',
  },
  "missing-asset": {
    zh: "项目里[[（assets/）]]没有文件“{value}”。{guess}请把文件放进去，或改选一个。",
    en: 'There is no file "{value}" in the project[[ (assets/)]]. {guess}Add the file, or choose another.',
  },
  "leaked-secret": {
    zh: "玩家会读到这段文字，其中写着“{owner}”的秘密“{value}”。请改写，或让它随线索一起揭示。",
    en: 'Players read this text, and it repeats a secret of "{owner}": "{value}". Reword it, or have it reveal a fact.',
  },
  "leaked-clue": {
    zh: "玩家不必找到线索“{owner}”，就会在这里读到它的内容“{value}”。请改写，或让这里揭示那条线索。",
    en: 'Players can read this without finding the fact "{owner}", and it says "{value}". Reword it, or have it reveal the fact.',
  },
  "odd-skill": {
    zh: "“{skill}”是 {value}，而技能和属性都是百分数。请改正。",
    en: '"{skill}" is {value}, but skills and characteristics are percentages. Correct it.',
  },
  "unmatched-related": {
    zh: "“相关”里的“{value}”不是任何记录的名称。{guess}请改正或删掉它。",
    en: 'The related name "{value}" matches no record. {guess}Correct or remove it.',
  },
  "unreachable-location": {
    zh: "从起点没有任何出口或效果通向{value}。请连一个出口过去。",
    en: "No exit or effect leads from the start to {value}. Add an exit to it.",
  },
  "unreachable-ending": {
    zh: "{value}没有条件，也没有效果会进入它。请加上条件，或一个进入结局的效果。",
    en: "No condition or effect leads to {value}. Give it one or the other.",
  },
  "sealed-container": {
    zh: "{value}装在{container}里，但没有任何指令会打开后者。{idle}请在某个行动里加上“打开道具”指令，或让它一开始就开着。",
    en: 'Nothing ever opens {container}, which holds {value}. {idle}Give an action the command "Open an item", or have it start open.',
  },
  "ignored-place": {
    zh: "这个事件跟随人物“{npc}”，所以它的位置“{value}”不起作用。请去掉其中一个。",
    en: 'This event follows the person "{npc}", so its place "{value}" is ignored. Remove one of the two.',
  },
  "blank-text": {
    zh: "“{field}”是空的，玩家会看到一片空白。请写上文字。",
    en: '"{field}" is empty, so the player sees a blank. Write something.',
  },
  "no-answer": {
    zh: "提问“{value}”没有答案，玩家不可能答对。请加上答案。",
    en: 'The question "{value}" has no answers, so it cannot be answered rightly. Add one.',
  },
  "no-clock": {
    zh: "这里用了 {{time}}，但剧本没有时钟[[（clock）]]，时间不会走。请在剧本设置里选一个变量作时钟。",
    en: "This uses {{time}}, but the scenario has no clock, so time stands still. Choose a variable as its clock.",
  },
  "pushed-combat": {
    zh: "“{value}”是战斗技能，按规则不能孤注一掷。请取消孤注一掷。",
    en: '"{value}" is a combat skill, which the rules do not let anyone push. Remove the push.',
  },
  "unhurtable-foe": {
    zh: "{value}的护甲是 {armor}，而调查员一击最多只有 {most} 点伤害，打不动。请降低护甲，或给一件更好的武器。",
    en: "No blow can hurt {value}: the armour is {armor}, and the party deals at most {most}. Lower it, or give them a better weapon.",
  },
  "unskilled-opponent": {
    zh: "{person}的“{value}”是 0，对抗时几乎必输。请写进数据卡，或改用一个数值。",
    en: '"{value}" is 0 for {person}, who will hardly ever win the opposed roll. Add it to their stat block, or give a value.',
  },
  "after-deadline": {
    zh: "{value} 不会到来：游戏在 {deadline} 就因“{cause}”结束了。请把它提前，或把期限推后。",
    en: '{value} never comes: the game ends at {deadline}, by "{cause}". Make it earlier, or the deadline later.',
  },
  "empty-hours": {
    zh: "时段 {value} 的起止相同，永远不成立。请改其中一个；想要全天，就去掉这个条件。",
    en: "The hours {value} begin where they end, and never hold. Change one, or for the whole day remove the condition.",
  },
  "idle-field": {
    zh: "没有“{other}”，“{value}”就不起作用。请补上前者，或删掉后者。",
    en: '"{value}" does nothing without "{other}". Add the one, or remove the other.',
  },
  "short-party": {
    zh: "剧本至少要 {value} 人，却只有 {count} 位调查员。请添加调查员，或减少人数。",
    en: "The scenario is for at least {value}, but has investigators for {count}. Add some, or make the party smaller.",
  },
  "stale-walkthrough": {
    zh: "通关记录“{file}”用到的“{value}”已不在剧本里。请修改这一步，或重新录制。",
    en: 'The walkthrough "{file}" uses "{value}", which is not in the scenario. Edit the step, or record it again.',
  },
  "bad-walkthrough": {
    zh: "通关记录“{file}”{step}的“{field}”写法不对[[：{value}]]。请改正，或重新录制。",
    en: 'In the walkthrough "{file}"{step}, "{field}" is not as it should be[[: {value}]]. Correct it, or record it again.',
  },
});

export const HINTS = messages({
  unused: {
    zh: "{value}没有在任何地方用到。可以用上它，或者删掉。",
    en: "Nothing uses {value}. Use it, or delete it.",
  },
  "never-read": {
    zh: "{value}会被改变，但没有条件或文字用到它。可以在条件里用上它，或去掉改变它的效果。",
    en: "Effects change {value}, but no condition or text looks at it. Test it somewhere, or drop those effects.",
  },
  "never-placed": {
    zh: "{value}不在任何地方，也没有效果让它登场。可以给它一个位置，或者删掉。",
    en: "Nothing brings {value} into play: it starts nowhere. Give it a place, or delete it.",
  },
  "no-pages": {
    zh: "{value}没有事件页，永远不会出现。可以加一页，或者删掉。",
    en: "There are no pages for {value}, so it never appears. Add a page, or delete it.",
  },
  "unused-asset": {
    zh: "没有记录用到文件“{value}”。可以用上它，或从项目[[（assets/）]]里删掉。",
    en: 'Nothing uses the file "{value}". Use it, or delete it[[ from assets/]].',
  },
});
