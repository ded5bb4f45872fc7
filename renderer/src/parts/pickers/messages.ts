import { defineMessages } from "../../i18n";

export const { useT } = defineMessages({
  search: { zh: "名称、拼音或首字母", en: "Name, pinyin or initials" },
  searchOrCreate: { zh: "搜索，或输入新名称", en: "Search, or type a new name" },
  choose: { zh: "选择{kind}…", en: "Choose {kind}…" },
  chooseAny: { zh: "选择…", en: "Choose…" },
  none: { zh: "无", en: "None" },
  noMatch: { zh: "没有匹配的结果", en: "Nothing matches" },
  typeToCreate: { zh: "输入名称即可新建", en: "Type a name to create one" },
  more: {
    zh: "还有 {count} 项，继续输入以缩小范围",
    en: "{count} more: keep typing to narrow them down",
  },
  results: { zh: "结果", en: "Results" },
  create: { zh: "新建{kind}“{name}”", en: "New {kind} “{name}”" },
  missing: { zh: "找不到“{id}”", en: "“{id}” does not exist" },
  skill: { zh: "技能", en: "skill" },
  useSkill: { zh: "使用自定义技能“{name}”", en: "Use the custom skill “{name}”" },
});
