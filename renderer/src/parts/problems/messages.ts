import { defineMessages } from "../../i18n";

export const { t, useT } = defineMessages({
  findings: { zh: "可解性的结论", en: "The solver's findings" },
  replay: { zh: "重演", en: "Replay" },
  keep: { zh: "存为通关记录", en: "Keep as a walkthrough" },
  show: { zh: "跳到这里", en: "Go there" },
  fault: { zh: "毛病", en: "Fault" },
  risk: { zh: "风险", en: "Risk" },
  good: { zh: "没问题", en: "Fine" },
  plain: { zh: "说明", en: "Note" },
  more: { zh: "还有 {count} 个问题", en: "and {count} more" },
  changed: { zh: "这条记录刚刚改过，请再点一次。", en: "That record has just changed. Try again." },
  folded: {
    zh: "因此而起的 {count} 项",
    en: "{count} things follow from it",
    one: "1 thing follows from it",
  },
  cureTip: { zh: "{label}。已经试过：这样改就好了", en: "{label}. This was tried, and it works" },
  unprovedTip: {
    zh: "{label}。已经试过：改完没有再查到这个毛病，但没来得及排除别的陷阱",
    en: "{label}. This was tried and the fault was not found again, but other traps were not ruled out",
  },
});
