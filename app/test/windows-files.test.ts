import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { listAssets } from "../src/store/assets";
import { replaceFile } from "../src/store/write-file";
import { filesIn, scratch } from "./support";

// The file system as Node's documentation says that it is on Windows.
vi.mock("node:fs/promises", async (original) => {
  const fs = await original();
  const failure = (code) => Promise.reject(Object.assign(new Error(code), { code }));
  const asLink = (entry) => ({ name: entry.name, isFile: () => false, isDirectory: () => false });
  let renames = 0;
  return {
    ...fs,
    readdir: async (path, options) =>
      options?.withFileTypes ? (await fs.readdir(path, options)).map(asLink) : fs.readdir(path),
    mkdir: (path, options) => (path.endsWith("root") ? failure("EPERM") : fs.mkdir(path, options)),
    rename: (from, to) => (renames++ === 0 ? failure("EACCES") : fs.rename(from, to)),
  };
});

test("assets under OneDrive, which a listing calls links, are found", async () => {
  expect(await listAssets(scratch({ "assets/图/a.png": "12" }))).toEqual([
    { name: "图/a.png", bytes: 2 },
  ]);
});

test("a file is written in a drive's root, once the scanner lets go", async () => {
  const root = join(scratch({ "root/a": "old" }), "root");
  await replaceFile(join(root, "a"), "new");
  expect(filesIn(root)).toEqual({ a: "new" });
});
