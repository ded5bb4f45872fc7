import { defineMessages } from "../../../i18n";

export const { useT } = defineMessages({
  tagline: {
    zh: "写一桩谜案，\n并证明它能被解开。",
    en: "Write a mystery.\nProve it can be solved.",
  },
  new: { zh: "新建项目", en: "New project" },
  draft: { zh: "从稿件开始", en: "Start from a draft" },
  draftHint: {
    zh: "选择或拖入写好的模组：Word、PDF、Markdown 或文本。原稿不会改动。",
    en: "Choose or drop a module in Word, PDF, Markdown or text. The file is left as it is.",
  },
  blank: { zh: "从空白页开始", en: "Start from a blank page" },
  blankHint: {
    zh: "新建项目，像写文章一样写下场景、线索和结局。",
    en: "A new project, in which you write scenes, clues and endings as prose.",
  },
  open: { zh: "打开项目", en: "Open a project" },
  openHint: { zh: "项目文件夹，或单个 JSON 文件", en: "A project folder, or one JSON file" },
  import: { zh: "导入剧本包", en: "Import a bundle" },
  importHint: { zh: "选择或拖入 .scenario.zip", en: "Choose or drop a .scenario.zip" },
  recent: { zh: "最近的项目", en: "Recent projects" },
  noRecent: {
    zh: "打开过的项目会列在这里。",
    en: "Projects that you open are listed here.",
  },
  missing: { zh: "找不到了", en: "Missing" },
  forget: { zh: "从列表中移除 {title}", en: "Remove {title} from the list" },
  samples: { zh: "从示例开始", en: "Start from a sample" },
  samplesHint: {
    zh: "打开的是副本，可以放心修改",
    en: "Each opens as a copy, so change what you like",
  },
  party: { zh: "{min}–{max} 人", en: "{min}–{max} players" },
  size: {
    zh: "{locations} 个地点 · {facts} 条线索 · {endings} 个结局",
    en: "{locations} locations · {facts} clues · {endings} endings",
  },
  title: { zh: "剧本名称", en: "Title" },
  untitled: { zh: "未命名剧本", en: "Untitled scenario" },
  where: { zh: "保存位置", en: "Where to keep it" },
  whereHint: {
    zh: "会在这里新建一个同名的文件夹。之后的修改都会自动保存。",
    en: "A folder named after the title is made here. Edits are saved as you go.",
  },
  browse: { zh: "浏览…", en: "Browse…" },
  create: { zh: "创建", en: "Create" },
});
