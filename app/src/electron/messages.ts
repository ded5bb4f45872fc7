import { type Language, messages, translatorOf } from "@casewright/schemas";
import { app } from "electron";

/** A menu item's key is its Electron role, or the id of the editor's action that it runs. */
const MESSAGES = messages({
  file: { zh: "文件", en: "File" },
  edit: { zh: "编辑", en: "Edit" },
  view: { zh: "视图", en: "View" },
  help: { zh: "帮助", en: "Help" },
  "project.new": { zh: "新建项目…", en: "New project…" },
  "project.open": { zh: "打开项目…", en: "Open project…" },
  "project.save": { zh: "立即保存", en: "Save now" },
  "project.copy": { zh: "另存到别处…", en: "Save elsewhere…" },
  "project.history": { zh: "历史版本…", en: "History…" },
  "project.close": { zh: "回到开始页", en: "Back to the start screen" },
  undo: { zh: "撤销", en: "Undo" },
  redo: { zh: "重做", en: "Redo" },
  findReplace: { zh: "查找和替换…", en: "Find and replace…" },
  palette: { zh: "搜索或执行命令…", en: "Search or run a command…" },
  shortcuts: { zh: "键盘快捷键", en: "Keyboard shortcuts" },
  cut: { zh: "剪切", en: "Cut" },
  copy: { zh: "复制", en: "Copy" },
  paste: { zh: "粘贴", en: "Paste" },
  selectAll: { zh: "全选", en: "Select all" },
  zoomIn: { zh: "放大界面", en: "Larger interface" },
  zoomOut: { zh: "缩小界面", en: "Smaller interface" },
  resetZoom: { zh: "界面原始大小", en: "Normal size" },
  togglefullscreen: { zh: "全屏", en: "Full screen" },
  minimize: { zh: "最小化", en: "Minimize" },
  close: { zh: "关闭窗口", en: "Close window" },
  about: { zh: "关于 Casewright", en: "About Casewright" },
  hide: { zh: "隐藏 Casewright", en: "Hide Casewright" },
  hideOthers: { zh: "隐藏其他", en: "Hide others" },
  quit: { zh: "退出", en: "Quit" },

  pickFolder: { zh: "选择文件夹", en: "Choose a folder" },
  pickProject: {
    zh: "打开项目的 scenario.json，或剧本包",
    en: "Open a project's scenario.json, or a bundle",
  },
  projectFiles: { zh: "剧本和剧本包", en: "Scenarios and bundles" },
  cannotOpen: { zh: "无法打开", en: "Could not open" },
  notWritten: {
    zh: "文件没能写入，磁盘可能已满或是只读的",
    en: "The file was not written; the disk may be full or read-only",
  },
  unsaved: { zh: "还有修改没能保存", en: "Some edits are not saved" },
  unsavedDetail: {
    zh: "现在关闭，这些修改就会丢失。可以先回到编辑器：写到一半的指令请按回车，无法保存的项目请另存到别处。",
    en: "If you close now they are lost. Go back to enter a half-written command, or to save the project elsewhere.",
  },
  stay: { zh: "回到编辑器", en: "Back to the editor" },
  discard: { zh: "放弃修改并关闭", en: "Discard and close" },
  noSandbox: { zh: "沙箱没有开启", en: "The sandbox is off" },
  noSandboxDetail: {
    zh: "Casewright 是带着 --no-sandbox 启动的；系统不允许沙箱时，AppImage 会自己加上它。这样打开别人的剧本就少了一层保护。想保留沙箱，请改用浏览器里的编辑器（casewright serve）。",
    en: "Casewright was started with --no-sandbox, which an AppImage adds by itself where the system forbids the sandbox. Other people's scenarios then open with one guard fewer. To keep it, use the editor in a browser (casewright serve).",
  },
  runAnyway: { zh: "仍然打开", en: "Open anyway" },
  crashed: { zh: "编辑器意外停止了", en: "The editor stopped unexpectedly" },
  crashedDetail: {
    zh: "已经保存的内容不受影响。",
    en: "Everything that had been saved is safe.",
  },
  reload: { zh: "重新打开", en: "Reopen" },
});

export type MessageKey = keyof typeof MESSAGES;

let chosen: Language | undefined;

export const language = (): Language => chosen ?? (app.getLocale().startsWith("zh") ? "zh" : "en");

/** `undefined` follows the system. Returns whether the language has changed. */
export function chooseLanguage(wanted: Language | undefined): boolean {
  const before = language();
  chosen = wanted;
  return language() !== before;
}

export const t = translatorOf(MESSAGES, language);
