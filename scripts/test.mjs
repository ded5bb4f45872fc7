// Gets all that the checks need, then runs them: lint, types, unit tests, the build, end-to-end tests.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./programs.mjs";
import { attempt, installIfNeeded, npm } from "./setup.mjs";

// Ubuntu's `chromium` package is only a pointer to a snap, so there Playwright's own is used.
const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
const isUbuntu = existsSync("/etc/lsb-release");

function aptInstall(...packages) {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  attempt("apt-get", ["update", "-qq"], options);
  attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], options);
}

/** Windows and macOS always have Chinese fonts. */
const hasChineseFont = () =>
  process.platform !== "linux" || spawnSync("fc-list", [":lang=zh"]).stdout?.length > 0;

function getBrowser() {
  const wanted = [
    ...(findChromium() || isUbuntu ? [] : ["chromium"]),
    ...(hasChineseFont() ? [] : ["fontconfig", "fonts-noto-cjk"]),
  ];
  if (canUseApt && wanted.length > 0) aptInstall(...wanted);
  if (!findChromium())
    npm("exec", "--", "playwright", "install", ...(canUseApt ? ["--with-deps"] : []), "chromium");
  if (!hasChineseFont())
    console.warn(
      "No Chinese font is installed, so screenshots will show boxes. Install Noto Sans CJK.",
    );
}

installIfNeeded();
getBrowser();
for (const script of ["lint", "types", "test:unit", "build", "test:e2e"]) npm("run", script);
