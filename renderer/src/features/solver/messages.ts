import { defineMessages } from "../../i18n";

export const { useT } = defineMessages({
  run: { zh: "检查可解性", en: "Run the solver" },
  again: { zh: "重新检查", en: "Run again" },
  longer: { zh: "多想一分钟", en: "Think for a minute" },
  stop: { zh: "停止", en: "Stop" },
  investigator: { zh: "调查员", en: "Investigator" },
  progress: { zh: "检查进度", en: "Progress" },
  stale: {
    zh: "剧本改过了，下面是改动前的结论",
    en: "The scenario has changed since these findings",
  },
  errors: { zh: "先改正剧本里的错误", en: "Mend the scenario's errors first" },
  errorsHint: {
    zh: "有错误的剧本不能游玩，也就无从证明。",
    en: "A scenario with errors does not play, so there is nothing to prove.",
  },
  showErrors: { zh: "查看问题", en: "Show problems" },
  idle: { zh: "还没有检查过", en: "Not solved yet" },
  idleHint: {
    zh: "它会试遍每一种玩法和骰点，找出到不了的结局和会卡死的地方。",
    en: "The solver tries every way of playing and every roll, and finds endings out of reach and places to get stuck.",
  },
  crash: { zh: "检查中途出错：{message}", en: "The solver stopped with an error: {message}" },
  bounds: { zh: "正在排除到不了的地方…", en: "Ruling out what is out of reach…" },
  endings: { zh: "正在寻找通向各个结局的路…", en: "Looking for a way to each ending…" },
  content: { zh: "正在走遍各处内容…", en: "Visiting all the content…" },
  proofs: { zh: "正在证明不会卡死…", en: "Proving that nothing gets stuck…" },
  positions: { zh: "正在逐一检查局面…", en: "Going through the positions…" },
  traps: { zh: "正在查找陷阱…", en: "Looking for traps…" },
  cures: { zh: "正在试改法…", en: "Trying cures…" },
  chance: { zh: "正在计算获胜的机会…", en: "Working out the chance of winning…" },
});
