import { defineMessages } from "../../i18n";

export const { useT } = defineMessages({
  in: { zh: "放大", en: "Zoom in" },
  out: { zh: "缩小", en: "Zoom out" },
  fit: { zh: "显示全部", en: "Show everything" },
  actual: { zh: "实际大小", en: "Actual size" },
  legend: { zh: "图例与操作", en: "Legend and tips" },
  unreachable: { zh: "无法到达", en: "Unreachable" },
  stale: { zh: "上次分析无法到达", en: "Unreachable last time" },
});
