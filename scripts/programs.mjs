// Finds the programs that the editor and its tests run in, without downloading anything.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { inRepository } from "./setup.mjs";

function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const findChromium = () =>
  process.env.CHROMIUM_PATH ?? findOnPath("chromium", "google-chrome", "chromium-browser");

/** Importing the `electron` package would start a download, so look where it unpacks instead. */
export function findElectron() {
  const folder = inRepository("node_modules/electron");
  const note = join(folder, "path.txt");
  const binary = existsSync(note) && join(folder, "dist", readFileSync(note, "utf8").trim());
  return binary && existsSync(binary) ? binary : undefined;
}
