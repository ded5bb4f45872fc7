import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readProject } from "../src/store/read-project";
import { Workspace } from "../src/store/workspace";
import { writeProjectFolder } from "../src/store/write-folder";
import { filesIn, ledgerFolder, open, scratch } from "./support";

const ROOMS = `// 一楼
[
  { "id": "hall", "title": "门厅" },
  // 设计笔记
  { "id": "yard", "title": "院子", "exits": [/* 单向 */ { "to": "hall" }] }, // 别删
  { "id": "study", "title": "书房" }
]
`;
const FOLDER = {
  "scenario.json": '{ "format": 1, "id": "a", "start": "hall" } // 草稿\n',
  "locations.json": ROOMS,
  "walkthroughs/win.JSON": '// 最短\n{ "name": "win", "steps": [] }\n',
};
const restore = (old) => (_, draft) => Object.assign(draft, old);

test.each([
  ["a record", (s) => s.locations.splice(1, 1)],
  ["an exit", (s) => s.locations[1].exits.pop()],
  ["a table", (s) => delete s.locations],
  ["a walkthrough", (_, draft) => delete draft.walkthroughs.win],
])("%s that is deleted comes back with its comments, after a restart too", async (_, remove) => {
  const folder = scratch(FOLDER);
  const { opened, edit, workspace } = await open(folder);
  const { project } = await opened.state();
  await edit(remove);
  expect(filesIn(folder)["locations.json"]).toContain("一楼");
  const again = await open(folder, new Workspace(workspace.userDataFolder, scratch()));
  await again.edit(restore(project));
  const { "walkthroughs/win.json": win = FOLDER["walkthroughs/win.JSON"], ...files } =
    filesIn(folder);
  expect({ ...files, "walkthroughs/win.JSON": win }).toEqual(FOLDER);
});

test("undoing a change from outside brings back its comments, and deletes no table's file", async () => {
  const folder = scratch(FOLDER);
  const { opened, edit } = await open(folder);
  const { project } = await opened.state();
  writeFileSync(join(folder, "locations.json"), ROOMS.replace(/.*设计.*\n.*\n/, ""));
  writeFileSync(join(folder, "rules.json"), "// 待写\n[]\n");
  await edit(restore(project));
  expect(filesIn(folder)).toEqual({ ...FOLDER, "rules.json": "// 待写\n[]\n" });
});

test("undoing a table's first record leaves no file behind", async () => {
  const folder = scratch(FOLDER);
  const { edit } = await open(folder);
  await edit((s) => (s.items = [{ id: "key" }]));
  await edit((s) => delete s.items);
  expect(filesIn(folder)).toEqual(FOLDER);
});

test("a copy as a folder keeps the comments, from one file too", async () => {
  const copyOf = async (path) => {
    const copy = scratch();
    await writeProjectFolder(copy, await readProject(path));
    return filesIn(copy);
  };
  expect(Object.values(await copyOf(scratch(FOLDER))).sort()).toEqual(Object.values(FOLDER).sort());
  const rooms = ROOMS.replace("[", '"locations": [').trim().replace(/^/gm, "  ");
  const one = scratch({ "a.json": `{\n  "format": 1, // 草稿\n${rooms}\n}\n` });
  expect(await copyOf(join(one, "a.json"))).toEqual({
    "scenario.json": '{\n  "format": 1 // 草稿\n}\n',
    "locations.json": ROOMS,
  });
});

test("history and saves follow a folder that is renamed", async () => {
  const path = await ledgerFolder();
  const { opened, edit, workspace } = await open(path);
  await edit((s) => (s.title = "改名"));
  await opened.slots.write("第一晚", { turn: 3 });
  renameSync(path, `${path} 终稿`);
  const moved = (await open(`${path} 终稿`, workspace)).opened;
  expect(await moved.history.list()).toMatchObject([{ reason: "opened" }]);
  expect(await moved.slots.read("第一晚")).toEqual({ turn: 3 });
  expect(await workspace.known.recent()).toMatchObject([{ path: `${path} 终稿` }]);
  const twin = (await open(await ledgerFolder(), workspace)).opened;
  expect(await twin.history.list()).toEqual([]);
});

test("one-file scenarios in one folder each have their own walkthroughs", async () => {
  const scenario = (id) => JSON.stringify({ format: 1, start: id, locations: [{ id }] });
  const going = (to) => ({ name: to, steps: [{ do: "go", to }] });
  const folder = scratch({
    "a.json": scenario("attic"),
    "b.json": scenario("barn"),
    "walkthroughs/old.json": JSON.stringify(going("attic")),
    "walkthroughs/broken.json": JSON.stringify(going("nowhere")),
  });
  const before = readFileSync(join(folder, "walkthroughs/old.json"));
  for (const [file, to] of [
    ["a.json", "attic"],
    ["b.json", "barn"],
  ]) {
    const { edit } = await open(join(folder, file));
    await edit((_, draft) => (draft.walkthroughs.win = going(to)));
  }
  const of = async (file) => (await readProject(join(folder, file))).walkthroughs;
  const broken = going("nowhere");
  expect(await of("a.json")).toEqual({ old: going("attic"), win: going("attic"), broken });
  expect(await of("b.json")).toEqual({ win: going("barn"), broken });
  expect(readFileSync(join(folder, "walkthroughs/old.json"))).toEqual(before);
});
