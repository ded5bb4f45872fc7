import { defineMessages } from "../../i18n";

export const { t } = defineMessages({
  undo: { zh: "撤销", en: "Undo" },
  partlyUndone: {
    zh: "有 {count} 处后来又被改过，保持现状。",
    en: "{count} places have been changed again since, and stay as they are.",
    one: "One place has been changed again since, and stays as it is.",
  },
});
