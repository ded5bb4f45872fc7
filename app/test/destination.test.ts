import { appendFileSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { saveGame, startGame } from "@casewright/engine/play";
import { compile } from "@casewright/engine/program";
import { strToU8 } from "fflate";
import { expect, test } from "vitest";
import { saveWriter } from "../src/cli/save-file";
import { Destination } from "../src/export/destination";
import { packBundle } from "../src/store/bundle";
import { withoutAssets } from "../src/store/contents";
import { refuseOwnFile } from "../src/store/own-files";
import { readProject } from "../src/store/read-project";
import { writeProjectFolder } from "../src/store/write-folder";
import { ledgerFolder, project, scratch } from "./support";

function outFile() {
  const [home, out] = [scratch(), join(scratch({ out: "" }), "out")];
  const write = (purpose, data, { id = "a", force = false } = {}) =>
    new Destination(out, home, purpose, id).write(data, force);
  return { out, write, text: () => readFileSync(out, "utf8") };
}

test("an export replaces an empty file or its own earlier one, until that is edited", async () => {
  const { out, write, text } = outFile();
  await write("book", "first");
  await write("book", "second");
  appendFileSync(out, ", with my notes");
  await expect(write("book", "third")).rejects.toThrow("--force");
  expect(text()).toBe("second, with my notes");
  await write("book", "third", { force: true });
  expect(text()).toBe("third");
});

test.each([
  ["handouts", "book", "a"],
  ["playerMap", "keeperMap", "a"],
  ["game", "book", "a"],
  ["json", "json", "another"],
  ["bundle", "bundle", "another"],
])("%s is not replaced by %s of scenario %s", async (first, second, id) => {
  const { write, text } = outFile();
  await write(first, "first");
  await expect(write(second, "second", { id })).rejects.toThrow("--force");
  expect(text()).toBe("first");
});

test("a file from elsewhere is no obstacle if it is the very same", async () => {
  const { out, write } = outFile();
  writeFileSync(out, "same");
  await expect(write("book", "same")).resolves.toBeUndefined();
});

test.each([
  "scenario.json",
  "Events.JSON",
  "assets",
  "assets/map.svg",
  "assets/new/deep/map.svg",
  "walkthroughs/new.json",
])("%s is the project's own, whether or not it exists", async (name) => {
  const folder = await ledgerFolder();
  await expect(refuseOwnFile(folder, join(folder, name))).rejects.toThrow("own files");
  await refuseOwnFile(folder, join(folder, "assets.html"));
});

test.skipIf(process.platform === "win32")("so it is when reached through a link", async () => {
  const [folder, link] = [await ledgerFolder(), join(scratch(), "link")];
  symlinkSync(folder, link);
  await expect(refuseOwnFile(folder, join(link, "assets/a.svg"))).rejects.toThrow("own files");
});

test("a save is replaced only by its own game", async () => {
  const game = startGame(compile(project.scenario), 0);
  const file = join(scratch(), "game.json");
  await saveWriter(file)(game);
  await saveWriter(file)(game);
  const further = { ...saveGame(game), turn: 9 };
  writeFileSync(file, JSON.stringify(further));
  await expect(saveWriter(file)(game)).rejects.toThrow("--load");
  expect(JSON.parse(readFileSync(file, "utf8")).turn).toBe(9);
  await saveWriter(file, JSON.parse(JSON.stringify(further)))(game);
});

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
