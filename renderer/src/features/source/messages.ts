import { defineMessages } from "../../i18n";

export const { t, useT } = defineMessages({
  table: { zh: "数据表", en: "Table" },
  scope: { zh: "范围", en: "Scope" },
  record: { zh: "所选记录", en: "Selected record" },
  whole: { zh: "整张表", en: "Whole table" },
  editor: { zh: "{name} 的 JSON", en: "{name} as JSON" },
  edit: { zh: "修改源码", en: "Edit source" },
  applied: {
    zh: "改动随写随生效。F12 或 Ctrl+点击跳到定义，F2 改编号",
    en: "Changes apply as you type. F12 or Ctrl+click goes to a definition, F2 renames an id",
  },
  unfinished: {
    zh: "尚未生效，草稿会一直保留。第 {line} 行：{cause}",
    en: "Not applied yet; the draft is kept. Line {line}: {cause}",
  },
  changedSince: {
    zh: "它在别处也改过了，写完后两边的改动会合并。",
    en: "It has changed elsewhere too. Both changes will be merged once this is finished.",
  },
  overrode: {
    zh: "有 {count} 处在别处也改过，现以源码为准",
    en: "{count} fields had changed elsewhere too; the source text now stands",
    one: "1 field had changed elsewhere too; the source text now stands",
  },
  discard: { zh: "放弃草稿", en: "Discard draft" },
  drafts: {
    zh: "{count} 份草稿未写完",
    en: "{count} unfinished drafts",
    one: "1 unfinished draft",
  },
  orphanTitle: { zh: "草稿：{name}", en: "Draft: {name}" },
  orphanHint: {
    zh: "这条记录已被删除或改了编号。需要的内容可以从这里复制。",
    en: "Its record was deleted or has another id now. Copy what you need from here.",
  },
  goTo: { zh: "跳到定义", en: "Go to Definition" },
  rename: { zh: "修改编号…", en: "Rename Id…" },
  goHint: { zh: "F12 或 Ctrl+点击跳转", en: "F12 or Ctrl+click goes there" },
  undeclared: { zh: "没有这个编号的记录", en: "No record has this id" },
  loading: { zh: "正在载入…", en: "Loading…" },
});
