import { defineMessages } from "../i18n";

export const { useT } = defineMessages("ui", {
  zh: { close: "关闭", cancel: "取消", keeperOnly: "仅守秘人可见", notices: "通知" },
  en: { close: "Close", cancel: "Cancel", keeperOnly: "Keeper only", notices: "Notices" },
});
