import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { HEAD_FILE } from "./project-layout";

const isProject = (folder: string) => existsSync(join(folder, HEAD_FILE));

/** For the browser's picker: the names of folders, scenarios and bundles, and nothing of their contents. */
export async function listFolder(wanted: string, projectsFolder: string) {
  let path = resolve(wanted || projectsFolder);
  // The default folder does not exist until a project is made in it.
  if (path === projectsFolder)
    while (!existsSync(path) && dirname(path) !== path) path = dirname(path);

  const entries: { name: string; path: string; kind: "folder" | "project" | "json" | "bundle" }[] =
    [];
  for (const name of await readdir(path)) {
    if (name.startsWith(".")) continue;
    const entry = { name, path: join(path, name) };
    if ((await stat(entry.path).catch(() => undefined))?.isDirectory()) {
      entries.push({ ...entry, kind: isProject(entry.path) ? "project" : "folder" });
    } else if (/\.(json|zip)$/i.test(name)) {
      entries.push({ ...entry, kind: /\.zip$/i.test(name) ? "bundle" : "json" });
    }
  }
  const isFile = ({ kind }: (typeof entries)[number]) =>
    Number(kind === "json" || kind === "bundle");
  entries.sort(
    (a, b) => isFile(a) - isFile(b) || a.name.localeCompare(b.name, "zh", { numeric: true }),
  );

  const home = homedir();
  const usual = ["Desktop", "Downloads", "桌面", "下载"].map((name) => join(home, name));
  const drives =
    process.platform === "win32"
      ? [..."CDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${letter}:\\`)
      : ["/"];
  const documents = dirname(projectsFolder);
  const shortcuts = [...new Set([projectsFolder, home, documents, ...usual, ...drives])].filter(
    existsSync,
  );
  return {
    path,
    parent: dirname(path) === path ? undefined : dirname(path),
    isProject: isProject(path),
    entries,
    shortcuts: shortcuts.map((folder) => ({ name: basename(folder) || folder, path: folder })),
  };
}
