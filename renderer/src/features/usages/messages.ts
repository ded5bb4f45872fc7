import { defineMessages } from "../../i18n";

export const { t, useT } = defineMessages({
  title: { zh: "引用", en: "Used by" },
  write: { zh: "谁改变它", en: "Changed by" },
  read: { zh: "谁用到它", en: "Read by" },
  mention: { zh: "其他地方", en: "Elsewhere" },
  unused: { zh: "没有别处引用它。", en: "Nothing else refers to this." },
  renameId: { zh: "修改编号…", en: "Change id…" },
  renameTitle: { zh: "修改“{name}”的编号", en: "Change the id of “{name}”" },
  renameHint: {
    zh: "玩家看不到编号。用到它的 {count} 处会一起更新。",
    en: "Players never see ids. Its {count} uses change with it.",
    one: "Players never see ids. Its one use changes with it.",
  },
  renameHintUnused: {
    zh: "玩家看不到编号。还没有任何地方用到它。",
    en: "Players never see ids. Nothing uses this one yet.",
  },
  renamed: { zh: "修改编号", en: "Change id" },
  states: { zh: "状态", en: "States" },
  renameState: { zh: "重命名状态“{word}”", en: "Rename the state “{word}”" },
  renameStateHint: {
    zh: "用到它的条件、效果和通关记录会一起更新。",
    en: "The conditions, effects and walkthroughs that use it change with it.",
  },
  id: { zh: "编号", en: "Id" },
  fromName: { zh: "按名称生成", en: "Make from name" },
  rename: { zh: "修改", en: "Change" },
  deleteSelection: { zh: "删除所选记录", en: "Delete the selected record" },
});
