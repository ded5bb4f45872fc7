import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type Project, TABLES } from "@casewright/schemas";
import { readJsonFile } from "./read-file";

export interface ProjectContents extends Project {
  /** Paths under `assets/`. */
  assets: string[];
  readAsset(name: string): Promise<Uint8Array>;
}

/** Reads a project folder, a one-file scenario or a bundle. Its records may have any shape. */
export async function readProject(path: string): Promise<ProjectContents> {
  const head = (await stat(path)).isDirectory() ? join(path, "scenario.json") : path;
  const root = dirname(head);
  const scenario = (await readJsonFile(head)) as Project["scenario"];
  for (const part of basename(head) === "scenario.json" ? [...TABLES, "layout"] : []) {
    const file = join(root, `${part}.json`);
    if (existsSync(file)) Object.assign(scenario, { [part]: await readJsonFile(file) });
  }
  const list = (folder: string) => readdir(join(root, folder)).catch(() => []);
  const walkthroughs = await Promise.all(
    (await list("walkthroughs")).map(async (name) => [
      basename(name, ".json"),
      await readJsonFile(join(root, "walkthroughs", name)),
    ]),
  );
  return {
    scenario,
    walkthroughs: Object.fromEntries(walkthroughs),
    assets: await list("assets"),
    readAsset: (name) => readFile(join(root, "assets", name)),
  };
}
