import { EventEmitter } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";

/** Chromium knows no private scheme, so the page is given this address, which never leaves the test. */
const ORIGIN = "https://editor.invalid";
const SCHEME_ORIGIN = "casewright://editor";

/** Emits an event as Electron does, and returns whether its default was prevented. */
export function emit(target: EventEmitter, name: string, details = {}, ...rest: unknown[]) {
  let prevented = false;
  const preventDefault = () => {
    prevented = true;
  };
  target.emit(name, { ...details, preventDefault }, ...rest);
  return prevented;
}

interface Launch {
  /** A copy of the app, below a `node_modules` so that the test runner does not transform it. */
  folder: string;
  args?: string[];
  resourcesPath?: string;
  switches?: string[];
  /** Another instance holds the lock. */
  second?: boolean;
}

/**
 * Runs the built main file against just as much of Electron as it uses, with `page` as its window.
 * This finds wrong paths, imports and order of calls. It says nothing of what Electron itself does.
 */
export async function launchShell(page: Page, { folder, args = [], ...launch }: Launch) {
  const seen = {
    /** What the next dialogs answer: a button's index, or a path. */
    answers: [],
    dialogs: [],
    missing: [],
    paths: {},
    quit: false,
  };
  let ready = false;
  let becomeReady: () => void;
  const whenReady = new Promise<void>((resolve) => {
    becomeReady = resolve;
  });
  const only =
    (mustBeReady: boolean, method) =>
    (...values) => {
      if (ready !== mustBeReady) throw new Error(`Called ${ready ? "after" : "before"} ready`);
      return method(...values);
    };
  const keep = (name: string) => (value) => {
    seen[name] = value;
  };

  const app = Object.assign(new EventEmitter(), {
    isPackaged: launch.resourcesPath !== undefined,
    commandLine: { hasSwitch: (name) => launch.switches?.includes(name) },
    setName: keep("name"),
    setPath: only(false, (name, path) => Object.assign(seen.paths, { [name]: path })),
    getPath: (name) => join(folder, name),
    getLocale: only(true, () => "zh-CN"),
    setAboutPanelOptions: keep("about"),
    requestSingleInstanceLock(data) {
      Object.assign(seen, { sent: data, lockedOn: seen.paths.userData });
      return !launch.second;
    },
    whenReady: () => whenReady,
    quit: () => keep("quit")(true),
    exit: keep("exitCode"),
  });

  const contents = Object.assign(new EventEmitter(), {
    setWindowOpenHandler: keep("openWindow"),
    executeJavaScript: (code: string) => page.evaluate(code),
    getURL: () => page.url().replace(ORIGIN, SCHEME_ORIGIN),
    isCrashed: () => false,
  });

  /** A window out of sight, which another tab stands in for. */
  class Sheet {
    #tab = page.context().newPage();
    webContents = {
      printToPDF: async ({ generateTaggedPDF, generateDocumentOutline, ...rest }) =>
        (await this.#tab).pdf({
          ...rest,
          tagged: generateTaggedPDF,
          outline: generateDocumentOutline,
        }),
    };
    loadURL = async (url: string) =>
      (await this.#tab).setContent(await (await seen.handle(new Request(url))).text());
    destroy = async () => (await this.#tab).close();
  }

  class Editor extends EventEmitter {
    webContents = contents;
    constructor(readonly options) {
      super();
      only(true, keep("window"))(this);
    }
    async loadURL(url: string) {
      const electron = `{
        contextBridge: { exposeInMainWorld: (name, value) => { window[name] = value; } },
        webUtils: { getPathForFile: (file) => file.pathOnDisk ?? "" },
      }`;
      const preload = await readFile(this.options.webPreferences.preload, "utf8");
      await page.addInitScript(`((require) => { ${preload} })(() => (${electron}))`);
      await page.goto(url.replace(SCHEME_ORIGIN, ORIGIN));
    }
    show = () => keep("shown")(true);
    focus = () => keep("focused")(true);
    isMinimized = () => false;
    isDestroyed = () => Boolean(seen.destroyed);
    destroy() {
      keep("destroyed")(true);
      app.emit("window-all-closed");
    }
  }

  const session = Object.assign(new EventEmitter(), {
    setPermissionCheckHandler: keep("checkPermission"),
    setPermissionRequestHandler: keep("requestPermission"),
    setSpellCheckerEnabled: keep("spellChecker"),
  });
  const ask = (options) => {
    seen.dialogs.push(options);
    return seen.answers.shift();
  };

  const electron = {
    app,
    BrowserWindow: new Proxy(Editor, {
      construct: (_, [options]) => (options.name ? new Editor(options) : new Sheet()),
    }),
    nativeTheme: {},
    session: Object.defineProperty({}, "defaultSession", { get: only(true, () => session) }),
    protocol: {
      registerSchemesAsPrivileged: only(false, keep("schemes")),
      handle: only(true, (scheme, handle) => Object.assign(seen, { scheme, handle })),
    },
    Menu: {
      buildFromTemplate: (items) => ({ items, popup: () => keep("popup")(items) }),
      setApplicationMenu: only(true, ({ items }) => keep("menu")(items)),
    },
    dialog: {
      showErrorBox: (message, detail) => seen.dialogs.push({ message, detail }),
      showMessageBox: async (...values) => ({ response: ask(values.at(-1)) }),
      showOpenDialog: async (_window, options) => ({ filePaths: [ask(options)].filter(Boolean) }),
    },
    safeStorage: {
      isAsyncEncryptionAvailable: async () => seen.keyStore !== "locked",
      encryptStringAsync: async (text) =>
        Buffer.from(`${seen.keyStore === "none" ? "v10" : "v11"}${btoa(text)}`),
      decryptStringAsync: async (sealed) => ({ result: atob(`${sealed}`.slice(3)) }),
    },
  };

  await page.context().route(`${ORIGIN}/**`, async (route) => {
    const request = route.request();
    const response: Response = await seen.handle(
      new Request(request.url().replace(ORIGIN, SCHEME_ORIGIN), {
        method: request.method(),
        headers: request.headers(),
        body: request.postDataBuffer(),
      }),
    );
    if (response.status === 404) seen.missing.push(request.url());
    await route.fulfill({
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: Buffer.from(await response.arrayBuffer()),
    });
  });

  const module = join(folder, "../electron");
  await mkdir(module, { recursive: true });
  await writeFile(join(module, "package.json"), '{"type": "module", "main": "index.js"}');
  await writeFile(
    join(module, "index.js"),
    `export const { ${Object.keys(electron)} } = globalThis.standInElectron;`,
  );
  Object.assign(globalThis, { standInElectron: electron });

  const main = join(folder, "dist/electron/main.js");
  const { argv, env } = process;
  Object.assign(process, {
    argv: ["electron", "--inspect=0", ...(app.isPackaged ? [] : [main]), ...args],
    env: { ...env, CASEWRIGHT_HOME: join(folder, "../../home") },
    defaultApp: !app.isPackaged || undefined,
    resourcesPath: launch.resourcesPath,
  });
  // As in Electron, the app is not ready until the main file has run to its end.
  await import(pathToFileURL(main).href).finally(() => Object.assign(process, { argv, env }));
  const start = () => {
    ready = true;
    becomeReady();
  };
  return { seen, start, app, contents, session, nativeTheme: electron.nativeTheme };
}
