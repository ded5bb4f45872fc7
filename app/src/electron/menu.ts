import { app, type BrowserWindow, Menu, type MenuItemConstructorOptions } from "electron";
import { version } from "../../../package.json";
import { type MessageKey, t } from "./messages";

type Item = MenuItemConstructorOptions;

const LINE: Item = { type: "separator" };

/*
 * The page handles the editor's keys. Windows and Linux only show them in the menu. macOS offers a
 * key to the page first, and to the menu if the page leaves it, which is how its text fields copy,
 * paste and undo.
 */
const SHOWN_ONLY = { registerAccelerator: false };

const role = (name: Item["role"] & MessageKey, more?: Item): Item => ({
  role: name,
  label: t(name),
  ...more,
});

const clipboardItems = (may?: Electron.EditFlags): Item[] => [
  role("cut", { ...SHOWN_ONLY, enabled: may?.canCut ?? true }),
  role("copy", { ...SHOWN_ONLY, enabled: may?.canCopy ?? true }),
  role("paste", { ...SHOWN_ONLY, enabled: may?.canPaste ?? true }),
  role("selectAll", SHOWN_ONLY),
];

/** Sets the menu bar, in the present language. */
export function showMenus(editor: { run(action: string): void }): void {
  const action = (id: MessageKey, accelerator?: string): Item => ({
    id,
    label: t(id),
    accelerator,
    ...SHOWN_ONLY,
    click: () => editor.run(id),
  });
  const isMac = process.platform === "darwin";
  const onMac = (...items: Item[]) => (isMac ? items : []);
  const offMac = (...items: Item[]) => (isMac ? [] : items);

  app.setAboutPanelOptions({ applicationName: "Casewright", applicationVersion: version });
  const template: Item[] = [
    ...onMac({
      label: "Casewright",
      submenu: [role("about"), LINE, role("hide"), role("hideOthers"), LINE, role("quit")],
    }),
    {
      label: t("file"),
      submenu: [
        action("project.new"),
        action("project.open", "CmdOrCtrl+O"),
        LINE,
        action("project.save", "CmdOrCtrl+S"),
        action("project.copy"),
        action("project.history"),
        LINE,
        action("project.close"),
        ...onMac(role("close")),
        ...offMac(role("quit")),
      ],
    },
    {
      label: t("edit"),
      submenu: [
        action("undo", "CmdOrCtrl+Z"),
        action("redo", "CmdOrCtrl+Shift+Z"),
        LINE,
        ...clipboardItems(),
        LINE,
        action("findReplace", "CmdOrCtrl+Shift+F"),
      ],
    },
    {
      label: t("view"),
      submenu: [
        action("palette", "CmdOrCtrl+K"),
        LINE,
        role("zoomIn", { accelerator: "CmdOrCtrl+=" }),
        role("zoomOut"),
        role("resetZoom"),
        LINE,
        role("togglefullscreen"),
        ...onMac(role("minimize")),
      ],
    },
    { label: t("help"), submenu: [action("shortcuts", "CmdOrCtrl+/"), ...offMac(role("about"))] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

/** Electron has no menu of its own for text. Where the page shows one, this is not called. */
export function showTextMenu(window: BrowserWindow, target: Electron.ContextMenuParams): void {
  if (target.isEditable || target.selectionText)
    Menu.buildFromTemplate(clipboardItems(target.editFlags)).popup({ window });
}
