import { randomUUID } from "node:crypto";
import { extname, join } from "node:path";
import { app, BrowserWindow, dialog, protocol, session } from "electron";
import { t } from "./messages";

const SCHEME = "casewright";
export const EDITOR_ADDRESS = `${SCHEME}://editor/`;

/** For the Copy buttons, and Paste in the source view's menu. */
const PERMISSIONS = new Set(["clipboard-sanitized-write", "clipboard-read"]);

/** Pages that are being printed, by address. They are kept off the disk, as a book holds secrets. */
const toPrint = new Map<string, string>();
const PRINT_HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
};

type Fetch = (request: Request) => Response | Promise<Response>;

/** Call before Electron is ready. */
export function registerScheme(): void {
  const privileges = {
    standard: true,
    secure: true,
    supportFetchAPI: true,
    stream: true,
    codeCache: true,
  };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

/** Mounts the back end on the private scheme, and sets what its page may do. */
export function serveEditor(handle: Fetch): void {
  protocol.handle(SCHEME, (request) => {
    if (request.url.startsWith(EDITOR_ADDRESS)) return handle(request);
    const page = toPrint.get(request.url);
    return new Response(page, { status: page ? 200 : 404, headers: PRINT_HEADERS });
  });
  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler((_page, name) => PERMISSIONS.has(name));
  defaultSession.setPermissionRequestHandler((_page, name, reply) => reply(PERMISSIONS.has(name)));
  // It would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.on("will-download", (_event, item) => askWhereToSave(item));
}

/** Electron's print dialog has no "Save as PDF", so the page is laid out in a window out of sight. */
export async function printToPdf(html: string): Promise<Uint8Array> {
  const address = `${SCHEME}://print/${randomUUID()}`;
  const sheet = new BrowserWindow({ show: false, webPreferences: { sandbox: true } });
  toPrint.set(address, html);
  try {
    await sheet.loadURL(address);
    return await sheet.webContents.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
  } finally {
    toPrint.delete(address);
    sheet.destroy();
  }
}

function askWhereToSave(item: Electron.DownloadItem): void {
  const name = item.getFilename();
  const extension = extname(name).slice(1);
  item.setSaveDialogOptions({
    defaultPath: join(app.getPath("downloads"), name),
    // With no filter, Windows drops the extension from a name that is typed over.
    filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
    properties: ["createDirectory", "showOverwriteConfirmation"],
  });
  item.once("done", (_event, state) => {
    if (state === "interrupted") dialog.showErrorBox(t("notWritten"), item.getSavePath() || name);
  });
}
