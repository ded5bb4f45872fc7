import { defineMessages } from "../../../i18n";

export const { useT } = defineMessages({
  tagline: {
    zh: "写一桩谜案，\n并证明它能被解开。",
    en: "Write a mystery.\nProve it can be solved.",
  },
  new: { zh: "新建项目", en: "New project" },
  newHint: { zh: "从一个地点和一名调查员开始", en: "Begin with one location and one investigator" },
  open: { zh: "打开项目", en: "Open a project" },
  openHint: { zh: "项目文件夹，或单个 JSON 文件", en: "A project folder, or one JSON file" },
  import: { zh: "导入剧本包", en: "Import a bundle" },
  importHint: { zh: "选择或拖入 .scenario.zip", en: "Choose or drop a .scenario.zip" },
  recent: { zh: "最近的项目", en: "Recent projects" },
  noRecent: {
    zh: "打开过的项目会列在这里。第一次使用？不妨先打开一个示例，按 F5 试玩。",
    en: "Projects that you open are listed here. New to this? Open a sample and press F5 to play it.",
  },
  missing: { zh: "找不到了", en: "Missing" },
  forget: { zh: "从列表中移除 {title}", en: "Remove {title} from the list" },
  samples: { zh: "示例", en: "Samples" },
  samplesHint: {
    zh: "打开的是副本，可以放心修改",
    en: "Each opens as a copy, so change what you like",
  },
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
