// Says whether dist/ was built from the sources as they are now.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { inRepository } from "./setup.mjs";

const STAMP = inRepository("dist/stamp");
const FOLDERS = ["schemas", "engine", "app", "renderer", "scripts"];
const BUILT = ["cli.js", "electron/main.js", "player", "screen", "renderer/index.html"];

const filesIn = (folder) =>
  readdirSync(inRepository(folder), { withFileTypes: true }).flatMap((entry) => {
    if (/^(test|node_modules|\..*)$/.test(entry.name)) return [];
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesIn(path) : path;
  });

export function stampOfSources() {
  const hash = createHash("sha256");
  for (const path of ["package.json", "package-lock.json", ...FOLDERS.flatMap(filesIn)].sort()) {
    const stats = statSync(inRepository(path), { throwIfNoEntry: false });
    hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash.digest("hex");
}

export const isBuilt = () =>
  [STAMP, ...BUILT.map((path) => inRepository(`dist/${path}`))].every(existsSync) &&
  readFileSync(STAMP, "utf8") === stampOfSources();

export const removeStamp = () => rmSync(STAMP, { force: true });

export const writeStamp = (stamp) => writeFileSync(STAMP, stamp);
