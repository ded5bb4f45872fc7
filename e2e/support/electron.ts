import { copyFile } from "node:fs/promises";
import { basename } from "node:path";
import { _electron, type ElectronApplication, type Page } from "@playwright/test";
import { findElectron } from "../../scripts/programs.mjs";
import { inRepository } from "./cli";

const DOWNLOADED = "downloaded to ";

/** Starts the shell in real Electron. Its downloads go to `downloads`. */
export async function launchElectron(args: string[], env: object, downloads: string) {
  const shell = await _electron.launch({
    executablePath: findElectron(),
    args: [inRepository("dist/electron/main.js"), ...args],
    env: { ...process.env, ...env },
  });
  const page = await shell.firstWindow();
  await answerSaveDialogs(shell, page, downloads);
  const closed = new Promise((resolve) => shell.once("close", resolve));
  // Closing would wait on the question about unsaved edits.
  const stop = async () => {
    await shell.evaluate(({ app }) => app.exit()).catch(() => {});
    await closed;
  };
  return { page, stop };
}

/** No test can reach a native dialog. This saves without one, and tells the page as a browser would. */
async function answerSaveDialogs(shell: ElectronApplication, page: Page, folder: string) {
  await shell.evaluate(
    ({ session }, [folder, sign]) => {
      session.defaultSession.on("will-download", (_event, item) => {
        const { join } = process.getBuiltinModule("node:path");
        item.setSavePath(join(folder, item.getFilename()));
        item.once("done", () => console.log(sign + item.getSavePath()));
      });
    },
    [folder, DOWNLOADED],
  );
  shell.on("console", (message) => {
    if (!message.text().startsWith(DOWNLOADED)) return;
    const path = message.text().slice(DOWNLOADED.length);
    page.emit("download", {
      path: async () => path,
      suggestedFilename: () => basename(path),
      saveAs: (to: string) => copyFile(path, to),
    });
  });
}
