import { defineMessages } from "../../i18n";

export const { t, useT } = defineMessages({
  system: { zh: "跟随系统", en: "Follow the system" },
  light: { zh: "浅色", en: "Light" },
  dark: { zh: "深色", en: "Dark" },
  crashed: { zh: "这一部分出错了", en: "This part has stopped working" },
  crashedHint: {
    zh: "剧本没有丢失，窗口的其他部分仍可使用。如果是刚才的修改引起的，可以撤销。",
    en: "Your scenario is intact, and the rest of the window still works. If your last change caused this, undo it.",
  },
  retry: { zh: "重试", en: "Try again" },
  details: { zh: "错误详情", en: "Details" },
  theme: { zh: "主题", en: "Theme" },
  language: { zh: "语言 Language", en: "Language 语言" },
});
