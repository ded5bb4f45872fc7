import { defineMessages } from "../i18n";

export const { useT } = defineMessages("pickers", {
  zh: {
    search: "名称、拼音或首字母",
    searchOrCreate: "搜索，或输入新名称",
    choose: "选择{{kind}}…",
    chooseAny: "选择…",
    none: "无",
    noMatch: "没有匹配的结果",
    typeToCreate: "输入名称即可新建",
    more: "还有 {{count}} 项，继续输入以缩小范围",
    results: "结果",
    create: "新建{{kind}}“{{name}}”",
    missing: "找不到“{{id}}”",
    skill: "技能",
    useSkill: "使用自定义技能“{{name}}”",
  },
  en: {
    search: "Name, pinyin or initials",
    searchOrCreate: "Search, or type a new name",
    choose: "Choose {{kind}}…",
    chooseAny: "Choose…",
    none: "None",
    noMatch: "Nothing matches",
    typeToCreate: "Type a name to create one",
    more: "{{count}} more: keep typing to narrow them down",
    results: "Results",
    create: "New {{kind}} “{{name}}”",
    missing: "“{{id}}” does not exist",
    skill: "skill",
    useSkill: "Use the custom skill “{{name}}”",
  },
});
