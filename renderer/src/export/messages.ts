import { defineMessages } from "../i18n";

export const { useT } = defineMessages("export", {
  zh: {
    export: "导出",
    exportAction: "导出…",
    cancel: "取消",
    format: "导出为",
    bundle: "剧本包",
    bundleHint: "给其他作者或引擎：一个文件，含图片、声音和通关记录。守秘人笔记也在其中。",
    folder: "项目文件夹",
    folderHint: "一份可以继续编辑的完整副本，每张表一个文件，适合放进 git。",
    json: "单个 JSON 文件",
    jsonHint: "只有剧本本身，不含图片、声音和通关记录。守秘人笔记也在其中。",
    done: "已导出 {{name}}",
  },
  en: {
    export: "Export",
    exportAction: "Export…",
    cancel: "Cancel",
    format: "Export as",
    bundle: "Bundle",
    bundleHint:
      "For another author or engine: one file with pictures, sounds and walkthroughs. Keeper notes are in it.",
    folder: "Project folder",
    folderHint: "A full copy to go on editing, with one file a table. It suits git.",
    json: "One JSON file",
    jsonHint:
      "The scenario alone, without pictures, sounds or walkthroughs. Keeper notes are in it.",
    done: "Exported {{name}}",
  },
});
