// npm start -- [PATH] [--browser | --electron] [--port N] [--no-open]
import { existsSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { findElectron } from "./programs.mjs";
import { attempt, inRepository, installIfNeeded, npm, say } from "./setup.mjs";
import { isBuilt } from "./stamp.mjs";

const DOWNLOAD_SECONDS = 120;
const SHELL = inRepository("dist/electron/main.js");
/** Left by a failed download, so that later starts do not wait for it again. */
const GAVE_UP = inRepository("node_modules/electron/download-failed");

const flag = { type: "boolean" };
const { values, positionals } = parseArgs({
  options: { browser: flag, electron: flag, "no-open": flag, port: { type: "string" } },
  allowPositionals: true,
});
// npm runs scripts in the repository, but PATH is relative to where the user is.
const here = { cwd: process.env.INIT_CWD };

function getElectron() {
  if (!findElectron() && (values.electron || !existsSync(GAVE_UP))) {
    say(
      `正在下载 Electron（最多等 ${DOWNLOAD_SECONDS} 秒）…`,
      `Downloading Electron (for up to ${DOWNLOAD_SECONDS} s)…`,
    );
    const options = { stdio: "ignore", timeout: DOWNLOAD_SECONDS * 1000 };
    if (!attempt(process.execPath, ["node_modules/electron/install.js"], options))
      writeFileSync(GAVE_UP, "");
  }
  return findElectron();
}

/** Whether the editor ran in Electron. If not, says why in one line. */
function ranInElectron() {
  if (values.browser || values.port || values["no-open"]) return false;
  const electron = getElectron();
  if (electron && attempt(electron, [SHELL, ...positionals], here)) return true;
  if (electron)
    say(
      "Electron 无法在这里运行，改用浏览器打开。",
      "Electron cannot run here, so the editor opens in the browser.",
    );
  else {
    say(
      "下载不到 Electron，改用浏览器打开（npm start -- --electron 可重试）。",
      "Electron could not be downloaded, so the editor opens in the browser (npm start -- --electron tries again).",
    );
  }
  return false;
}

installIfNeeded();
if (!isBuilt()) {
  say("正在构建…", "Building…");
  npm("run", "--silent", "build");
}
if (!ranInElectron()) {
  const options = [
    ...(values.port ? ["--port", values.port] : []),
    ...(values["no-open"] ? ["--no-open"] : []),
  ];
  const served = attempt(
    process.execPath,
    [inRepository("dist/cli.js"), "serve", ...positionals, ...options],
    here,
  );
  process.exitCode = served ? 0 : 1;
}
