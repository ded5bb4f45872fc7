import { defineMessages } from "../../i18n";

export const { useT } = defineMessages({
  export: { zh: "导出", en: "Export" },
  exportAction: { zh: "导出…", en: "Export…" },
  printAction: { zh: "打印…", en: "Print…" },
  working: { zh: "正在导出…", en: "Exporting…" },
  done: { zh: "已导出 {name}", en: "Exported {name}" },
  refused: {
    zh: "剧本有错误，改正后才能这样导出。",
    en: "Mend the scenario's errors to export it this way.",
  },
  player: { zh: "给玩家", en: "For players" },
  keeper: { zh: "给守秘人", en: "For a keeper" },
  author: { zh: "给作者", en: "For authors" },
  givesAway: { zh: "会透露什么", en: "What it gives away" },
  format: { zh: "文件格式", en: "File format" },
  known: { zh: "玩家事先知道的地点", en: "Places that players know beforehand" },
  preview: { zh: "地图预览", en: "Preview of the map" },
  html: {
    zh: "把文件发给玩家就行。聊天软件里的预览不能运行它，请提醒玩家用浏览器打开。",
    en: "Just send the file. A chat app's preview cannot run it, so tell players to open it in a browser.",
  },
  docx: {
    zh: "带目录和页码，可以在 Word 或 WPS 里接着改。",
    en: "With contents and page numbers, to go on editing in Word or WPS.",
  },
  pdf: {
    zh: "带页码和书签，在哪里打开都一样。",
    en: "With page numbers and bookmarks, and the same wherever it is opened.",
  },
  pdfByPrinting: {
    zh: "会打开打印窗口，在那里选“另存为 PDF”。",
    en: "Opens the print dialog. Choose “Save as PDF” there.",
  },
  markdown: {
    zh: "纯文本，图片也在同一个文件里，适合笔记软件。",
    en: "Plain text with the pictures in the same file, for a notes app.",
  },
  print: {
    zh: "一个网页文件，可以在浏览器里阅读或打印。",
    en: "One web page, to read or print in a browser.",
  },
  png: {
    zh: "普通图片，可以直接发到聊天里。",
    en: "An ordinary picture, ready to post in a chat.",
  },
  svg: { zh: "矢量图，放多大都清楚。", en: "A drawing that stays sharp at any size." },
  bundle: {
    zh: "在 Casewright 的开始页里可以直接打开。",
    en: "Casewright opens it from the start screen.",
  },
  folder: { zh: "接下来选择放在哪个文件夹里。", en: "You choose where it goes next." },
  json: { zh: "Casewright 也能直接打开它。", en: "Casewright opens it too." },
  readiness: { zh: "导出前的检查", en: "Before exporting" },
  checking: { zh: "正在检查问题…", en: "Looking for problems…" },
  noProblems: { zh: "没有错误，也没有警告", en: "No errors and no warnings" },
  errors: { zh: "{count} 个错误", en: "{count} errors", one: "1 error" },
  warnings: { zh: "{count} 个警告", en: "{count} warnings", one: "1 warning" },
  problems: { zh: "查看问题", en: "Show problems" },
  solver: { zh: "查看可解性", en: "Show findings" },
  solving: { zh: "正在检查可解性（{name}）…", en: "The solver is at work for {name}…" },
  unsolved: { zh: "还没有证明这一版能通关", en: "This version has not been proved finishable yet" },
  unsolvable: {
    zh: "改正错误之后才能检查可解性",
    en: "The solver waits until the errors are mended",
  },
  solve: { zh: "检查可解性", en: "Run the solver" },
});
