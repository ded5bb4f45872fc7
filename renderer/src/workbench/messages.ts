import { defineMessages } from "../i18n";

export const { t, useT } = defineMessages({
  playFromHere: { zh: "从这里试玩…", en: "Play from here…" },
  cannotStart: {
    zh: "剧本有错误，改好之后才能试玩。",
    en: "The scenario has errors. It plays once they are mended.",
  },
  outsideLoaded: {
    zh: "已载入其他程序所做的修改",
    en: "Loaded the changes that another program made",
  },
  workingCopy: {
    zh: "已导入为项目文件夹，修改会保存在 {path}",
    en: "Imported as a project folder. Edits are saved in {path}",
  },
  kept: { zh: "已保存通关记录“{name}”。", en: "Kept the walkthrough “{name}”." },
  keepEdit: { zh: "保存通关记录", en: "Keep a walkthrough" },
  create: { zh: "新建{kind}", en: "New {kind}" },
  newName: { zh: "新{kind}", en: "New {kind}" },
});
