import { defineMessages } from "../i18n";

export const { useT } = defineMessages("ui", {
  zh: {
    close: "关闭",
    cancel: "取消",
    keeperOnly: "仅守秘人可见",
    notices: "通知",
    restored: "这里不能填“{{text}}”，已恢复原样。{{expected}}",
    integer: "请填一个整数。",
    integerFrom: "请填一个不小于 {{min}} 的整数。",
    integerWithin: "请填 {{min}} 到 {{max}} 之间的整数。",
  },
  en: {
    close: "Close",
    cancel: "Cancel",
    keeperOnly: "Keeper only",
    notices: "Notices",
    restored: "“{{text}}” will not do here, so the field is as it was. {{expected}}",
    integer: "Enter a whole number.",
    integerFrom: "Enter a whole number, {{min}} or more.",
    integerWithin: "Enter a whole number from {{min}} to {{max}}.",
  },
});
