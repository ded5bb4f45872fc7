// What `npm start` and `npm test` share. It runs before anything is installed, so it uses only Node.
import { spawnSync } from "node:child_process";
import { realpathSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const inChinese = Intl.DateTimeFormat().resolvedOptions().locale.startsWith("zh");
export const say = (zh, en) => console.error(inChinese ? zh : en);

/** Runs a program to its end, and returns whether it succeeded. */
export const attempt = (program, args, options) =>
  spawnSync(program, args, { stdio: "inherit", cwd: inRepository(""), ...options }).status === 0;

/** Through Node, since on Windows `npm` is a batch file that cannot be spawned. */
export function npm(...args) {
  if (!attempt(process.execPath, [process.env.npm_execpath, ...args])) process.exit(1);
}

export function installIfNeeded() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    say(
      `需要 Node 20.19 或更新的版本，现在是 ${process.version}。`,
      `Node 20.19 or later is needed; this is ${process.version}.`,
    );
    process.exit(1);
  }
  const changed = (path) => statSync(inRepository(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") >= changed("package-lock.json")) return;
  say("正在安装依赖…", "Installing dependencies…");
  // Locally, even if this is part of a global install.
  const here = ["--global=false", `--prefix=${realpathSync(inRepository(""))}`];
  npm(
    "ci",
    ...here,
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
  );
}
