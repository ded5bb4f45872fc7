import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { refuseOwnFile, refuseUnrelatedFile } from "../src/export/destination";
import { FILE_FORMATS } from "../src/export/formats";
import { packBundle } from "../src/store/bundle";
import { readProject, withoutAssets } from "../src/store/read-project";
import { writeProjectFolder } from "../src/store/write-folder";
import { ledgerFolder, project, scratch } from "./support";

const { id } = project.scenario;
const holding = (data) => join(scratch({ out: data }), "out");
const exported = async (to) =>
  holding(await FILE_FORMATS[to].make(withoutAssets(project), { audience: "keeper" }));

test.each(["bundle", "json", "markdown", "print", "svg", "docx"])(
  "an export to %s replaces an earlier one or an empty file, and nothing else",
  async (to) => {
    await refuseUnrelatedFile(await exported(to), to, id);
    await refuseUnrelatedFile(holding(""), to, id);
    await expect(refuseUnrelatedFile(holding("我的笔记"), to, id)).rejects.toThrow("--force");
  },
);

test.each(["bundle", "json"])("another scenario's %s is kept", async (to) => {
  await expect(refuseUnrelatedFile(await exported(to), to, "other")).rejects.toThrow("--force");
});

test("a book that was edited in a word processor is kept", async () => {
  const file = await exported("docx");
  const parts = unzipSync(readFileSync(file));
  const core = strFromU8(parts["docProps/core.xml"]).replace(/(lastModifiedBy>)[^<]+/, "$1守秘人");
  writeFileSync(file, zipSync({ ...parts, "docProps/core.xml": strToU8(core) }));
  await expect(refuseUnrelatedFile(file, "docx", id)).rejects.toThrow("--force");
});

test.each(["scenario.json", "events.json", "assets", "walkthroughs/new.json"])(
  "%s is the project's own, whether or not it exists",
  async (name) => {
    const folder = await ledgerFolder();
    await expect(refuseOwnFile(folder, join(folder, name))).rejects.toThrow("own files");
  },
);

test("an empty folder is filled where it stands, whatever its file manager left there", async () => {
  const folder = scratch({ ".DS_Store": "x" });
  const { ino } = statSync(folder);
  await writeProjectFolder(folder, withoutAssets(project));
  expect(statSync(folder).ino).toBe(ino);
  expect(await readProject(folder)).toMatchObject(project);
});

test("no bundle is written that would be refused for two names alike but for case", async () => {
  const contents = { ...project, assets: ["a.png", "A.png"], readAsset: async () => strToU8("x") };
  await expect(packBundle(contents)).rejects.toThrow("two files of this name");
});
