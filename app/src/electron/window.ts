import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { BrowserWindow, dialog } from "electron";
import { showTextMenu } from "./menu";
import { t } from "./messages";
import { EDITOR_ADDRESS } from "./session";

/** How long a page may take to save before the author is asked. It may have hung. */
const SAVE_PATIENCE_MS = 10_000;

/** The one window. It reaches its page through `window.casewright`. */
export class EditorWindow {
  readonly frame = new BrowserWindow({
    name: "editor",
    windowStatePersistence: true,
    title: "Casewright",
    width: 1280,
    height: 800,
    minWidth: 900,
    minHeight: 560,
    show: false,
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      preload: join(import.meta.dirname, "preload.cjs"),
    },
  });
  #loaded: Promise<void>;
  #closing = false;

  constructor() {
    const page = this.frame.webContents;
    page.on("will-frame-navigate", (event) => event.preventDefault());
    page.setWindowOpenHandler(() => ({ action: "deny" }));
    page.on("context-menu", (_event, target) => showTextMenu(this.frame, target));
    page.on("render-process-gone", (_event, { reason }) => {
      if (reason !== "clean-exit") void this.#offerReload();
    });
    this.frame.on("close", (event) => {
      event.preventDefault();
      void this.#saveAndClose();
    });
    // Windows shuts down without closing windows.
    this.frame.on("query-session-end", () => void this.#call("save"));
    this.#loaded = this.#load(EDITOR_ADDRESS);
  }

  /** Comes to the front, and opens the path if there is one. The page reports any failure. */
  async open(path?: string): Promise<void> {
    if (this.frame.isDestroyed()) return;
    if (this.frame.isMinimized()) this.frame.restore();
    this.frame.focus();
    if (path !== undefined) await this.#call("open", path);
  }

  /** Runs one of the editor's own actions. */
  run(action: string): void {
    void this.#call("run", action);
  }

  async #load(address: string): Promise<void> {
    const failure = await this.frame.loadURL(address).catch((error: Error) => error);
    if (this.frame.isDestroyed()) return;
    this.frame.show();
    if (failure) dialog.showErrorBox(t("cannotOpen"), failure.message);
  }

  /** Resolves to `undefined` if the page fails to answer. */
  async #call(method: "save" | "open" | "run", ...values: string[]): Promise<unknown> {
    const code = `window.casewright.${method}(...${JSON.stringify(values)})`;
    return this.#loaded
      .then(() => this.frame.webContents.executeJavaScript(code, true))
      .catch(() => undefined);
  }

  async #saveAndClose(): Promise<void> {
    if (this.#closing) return;
    this.#closing = true;
    const patience = () => setTimeout(SAVE_PATIENCE_MS, false, { ref: false });
    const mayClose =
      this.frame.webContents.isCrashed() ||
      (await Promise.race([this.#call("save"), patience()])) === true ||
      !(await this.#ask(t("unsaved"), t("unsavedDetail"), t("stay"), t("discard")));
    this.#closing = false;
    if (mayClose) this.frame.destroy();
  }

  async #offerReload(): Promise<void> {
    // The address names the project that was open.
    const address = this.frame.webContents.getURL() || EDITOR_ADDRESS;
    if (await this.#ask(t("crashed"), t("crashedDetail"), t("reload"), t("quit")))
      this.#loaded = this.#load(address);
    else this.frame.destroy();
  }

  /** Whether the author takes the safe answer, as Enter and Escape both do. */
  async #ask(message: string, detail: string, safe: string, other: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.frame, {
      type: "warning",
      message,
      detail,
      buttons: [safe, other],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    });
    return response === 0;
  }
}
