import { defineMessages } from "../../i18n";

export const { t, useT } = defineMessages({
  choose: { zh: "选择或拖入文件…", en: "Choose or drop…" },
  browse: { zh: "从电脑中选择…", en: "From this computer…" },
  none: { zh: "无", en: "None" },
  change: { zh: "修改 {what}", en: "Change {what}" },
  more: { zh: "更多", en: "More" },
  moreFor: { zh: "{name}的操作", en: "Options for {name}" },
  remove: { zh: "删除 {name}", en: "Remove {name}" },
  delete: { zh: "删除", en: "Delete" },
  moveUp: { zh: "上移", en: "Move up" },
  moveDown: { zh: "下移", en: "Move down" },
  comma: { zh: "、", en: ", " },
  insertValue: { zh: "插入名字、时间或变量", en: "Insert a name, the time or a variable" },
  investigatorName: { zh: "调查员的名字", en: "The investigator's name" },
  timeOfDay: { zh: "现在的时间", en: "The time of day" },
  movedToNotes: {
    zh: "写给守秘人的 {count} 段已放进“备注”，玩家看不到。",
    en: "What was marked for the keeper ({count}) went into the notes, which players never see.",
  },
});
