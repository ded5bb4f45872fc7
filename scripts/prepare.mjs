// npm runs this after an install in the checkout, before packing, and in its own clone of a git URL.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { inRepository, installIfNeeded } from "./setup.mjs";

const root = realpathSync(inRepository(""));
const inNpmsClone = basename(root).startsWith("git-clone");

/**
 * For `npm install -g GIT_URL`, npm means to install the clone's dependencies, but passes `-g` on.
 * So it installs none, and puts a link to this short-lived clone where the package is about to go.
 */
function removeLinkToClone() {
  const lib = process.platform === "win32" ? "" : "lib";
  const place = join(process.env.npm_config_global_prefix, lib, "node_modules/casewright");
  if (!existsSync(place) || realpathSync(place) !== root) return;
  unlinkSync(place);
  mkdirSync(place);
}

if (process.env.npm_config_global === "true") {
  if (inNpmsClone) removeLinkToClone();
  installIfNeeded();
}
// npm prepares its clone twice.
if (!(inNpmsClone && existsSync(inRepository("dist")))) await import("./build.mjs");
