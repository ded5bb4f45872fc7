import { defineMessages } from "../../i18n";

export const { useT } = defineMessages("board", {
  zh: {
    in: "放大",
    out: "缩小",
    fit: "显示全部",
    actual: "实际大小",
    legend: "图例与操作",
    unreachable: "无法到达",
    stale: "上次分析无法到达",
  },
  en: {
    in: "Zoom in",
    out: "Zoom out",
    fit: "Show everything",
    actual: "Actual size",
    legend: "Legend and tips",
    unreachable: "Unreachable",
    stale: "Unreachable last time",
  },
});
