import { extname, join } from "node:path";
import { app, dialog, protocol, session } from "electron";
import { t } from "./messages";

const SCHEME = "casewright";
export const EDITOR_ADDRESS = `${SCHEME}://editor/`;

/** For the Copy buttons. The clipboard's keys and menus need no permission. */
const ALLOWED_PERMISSION = "clipboard-sanitized-write";

type Fetch = (request: Request) => Response | Promise<Response>;

/** Call before Electron is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

/** Mounts the back end on the private scheme, and sets what its page may do. */
export function serveEditor(handle: Fetch): void {
  protocol.handle(SCHEME, (request) =>
    request.url.startsWith(EDITOR_ADDRESS) ? handle(request) : new Response(null, { status: 404 }),
  );
  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler((_page, name) => name === ALLOWED_PERMISSION);
  defaultSession.setPermissionRequestHandler((_page, name, reply) =>
    reply(name === ALLOWED_PERMISSION),
  );
  // It would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.on("will-download", (_event, item) => askWhereToSave(item));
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
