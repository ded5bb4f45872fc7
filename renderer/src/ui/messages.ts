import { defineMessages } from "../i18n";

export const { t, useT } = defineMessages({
  close: { zh: "关闭", en: "Close" },
  cancel: { zh: "取消", en: "Cancel" },
  keeperOnly: { zh: "仅守秘人可见", en: "Keeper only" },
  notices: { zh: "通知", en: "Notices" },
  restored: {
    zh: "这里不能填“{text}”，已恢复原样。{expected}",
    en: "“{text}” will not do here, so the field is as it was. {expected}",
  },
  integer: { zh: "请填一个整数。", en: "Enter a whole number." },
  integerFrom: { zh: "请填一个不小于 {min} 的整数。", en: "Enter a whole number, {min} or more." },
  integerWithin: {
    zh: "请填 {min} 到 {max} 之间的整数。",
    en: "Enter a whole number from {min} to {max}.",
  },
  showMore: { zh: "再显示一些（还有 {count} 个）", en: "Show more ({count} left)" },
});
