import { defineMessages } from "../../i18n";

export const { t, useT } = defineMessages({
  walkthrough: { zh: "通关记录“{name}”", en: "Walkthrough “{name}”" },
  more: { zh: "再显示 {count} 处", en: "Show {count} more" },
  delete: { zh: "删除", en: "Delete" },
  deleteOne: { zh: "删除{kind}“{name}”", en: "Delete the {kind} “{name}”" },
  deleteMany: { zh: "删除 {count} 条记录", en: "Delete {count} records" },
  question: { zh: "{deletion}？", en: "{deletion}?" },
  deletedOne: { zh: "已删除“{name}”", en: "Deleted “{name}”" },
  deletedMany: { zh: "已删除 {count} 条记录", en: "Deleted {count} records" },
  broken: { zh: "这些地方会失效，需要你来修改", en: "These will break, and need mending" },
  removed: { zh: "会一并删除", en: "Deleted with it" },
  displaced: { zh: "会被移到场外", en: "Left nowhere" },
});
