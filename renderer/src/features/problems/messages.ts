import { defineMessages } from "../../i18n";

export const { t, useT } = defineMessages({
  list: { zh: "问题列表", en: "List of problems" },
  show: { zh: "显示问题", en: "Show problems" },
  next: { zh: "下一个问题", en: "Next problem" },
  previous: { zh: "上一个问题", en: "Previous problem" },
  error: { zh: "错误", en: "Errors" },
  warning: { zh: "警告", en: "Warnings" },
  hint: { zh: "提示", en: "Hints" },
  filter: { zh: "筛选问题", en: "Filter problems" },
  checking: { zh: "正在检查…", en: "Checking…" },
  none: { zh: "没有发现问题", en: "No problems found" },
  noneHint: { zh: "每次修改之后都会自动检查。", en: "The scenario is checked after every change." },
  noMatch: { zh: "没有符合筛选的问题", en: "No problem matches the filter" },
  showAll: { zh: "清除筛选", en: "Clear the filter" },
  blocked: { zh: "改完错误才能试玩和导出剧本包", en: "Errors stop playtesting and bundling" },
});
