import { readFileSync, statSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkScenario } from "@casewright/engine/analysis";
import { LIMITS, Walkthrough } from "@casewright/schemas";
import { expect, test } from "vitest";
import { sha256 } from "../src/store/paths";
import { readShapedFile } from "../src/store/read-file";
import { readProject } from "../src/store/read-project";
import { writeProjectFolder } from "../src/store/write-folder";
import { filesIn, ledgerFolder, newWorkspace, open, project, scratch } from "./support";

const oneFile = JSON.stringify(project.scenario, null, 2);

test("a folder has one file a table, and reads back as it was written", async () => {
  const path = await ledgerFolder();
  expect(Object.keys(filesIn(path))).toEqual(
    expect.arrayContaining(["scenario.json", "items.json", "walkthroughs/撬锁.json"]),
  );
  for (const given of [path, join(path, "scenario.json")]) {
    const { scenario, walkthroughs } = await readProject(given);
    expect({ scenario, walkthroughs }).toEqual(project);
  }
});

test("one edit changes one line of one file, and no edit changes nothing", async () => {
  const path = await ledgerFolder();
  const before = filesIn(path);
  const stamps = () =>
    Object.keys(before).map((name) => statSync(join(path, name), { bigint: true }).ctimeNs);
  const untouched = stamps();
  const { edit } = await open(path);
  await edit((s) => (s.locations = s.locations.map((location) => ({ ...location }))));
  expect(stamps()).toEqual(untouched);

  await edit((s) => (s.locations[2].title = "灶间"));
  expect(filesIn(path)).toEqual({
    ...before,
    "locations.json": before["locations.json"].replace("厨房", "灶间"),
  });
  expect(stamps().filter((stamp, index) => stamp !== untouched[index])).toHaveLength(1);
});

test.each(["账本.json", "scenario.json"])(
  "the one-file project %s stays one file, with its comments",
  async (name) => {
    const folder = scratch({ [name]: `\uFEFF// 草稿\n${oneFile}`.replaceAll("\n", "\r\n") });
    const { edit } = await open(join(folder, name));
    await edit((s) => (s.procedures = [{ id: "p", name: "新", then: [] }]));
    expect(Object.keys(filesIn(folder))).toEqual([name]);
    expect(filesIn(folder)[name]).toMatch(/^\/\/ 草稿\r\n\{\r\n/);
    expect((await readProject(join(folder, name))).scenario.procedures).toHaveLength(1);
  },
);

test("a draft with errors, odd ids and odd walkthrough names saves and reopens", async () => {
  const path = await ledgerFolder();
  const { edit } = await open(path);
  const names = ["../../out", "a:b?", "CON", ".hidden", "100%2f", "😀", "constructor"];
  const layout = JSON.parse('{"locations": {"__proto__": {"x": 1, "y": 2}}}');
  await edit((s, draft) => {
    s.locations.push({ id: "__proto__", title: 7 }, null);
    s.layout = layout;
    delete s.items;
    draft.walkthroughs = Object.fromEntries(names.map((name) => [name, { name, steps: [] }]));
  });
  const { scenario, walkthroughs } = await readProject(path);
  expect(scenario.locations.slice(-2)).toEqual([{ id: "__proto__", title: 7 }, null]);
  expect(Object.keys(scenario.layout.locations)).toEqual(["__proto__"]);
  expect(scenario.items).toEqual([]);
  expect(Object.keys(walkthroughs).sort()).toEqual(names.sort());
});

test("a new project has no errors, and never takes another's folder", async () => {
  const workspace = newWorkspace();
  const [first, second] = [
    await workspace.create("a/b: 雾", "zh"),
    await workspace.create("a/b: 雾", "en"),
  ];
  expect([first.path, second.path]).toEqual(
    ["a_b_ 雾", "a_b_ 雾 2"].map((name) => join(workspace.projectsFolder, name)),
  );
  const { scenario } = await readProject(first.path);
  expect(checkScenario(scenario).filter(({ severity }) => severity === "error")).toEqual([]);
  await expect(writeProjectFolder(first.path, await readProject(second.path))).rejects.toThrow(
    "not empty",
  );
  expect((await workspace.known.recent()).map(({ path }) => path)).toEqual([
    second.path,
    first.path,
  ]);
});

test.each([
  [{ "notes.txt": "" }, "there is no scenario.json"],
  [{ "scenario.json": "[]" }, "scenario.json: this is not a scenario"],
  [{ "scenario.json": '{"format": 99}' }, "scenario.json: format 99 is from a newer version"],
  [
    { "scenario.json": oneFile, "items.json": "[]" },
    '"items" is given both here and in items.json',
  ],
  [{ "scenario.json": '{"format": 1}', "items.json": "[\n1，2]" }, "items.json:2:2: full-width"],
  [
    { "scenario.json": Buffer.from('{\n"title": "\xc3\xc5\xcc\xfc"}', "latin1") },
    "scenario.json:2:11: the encoding is not UTF-8",
  ],
  [
    { "scenario.json": Buffer.from(`\uFEFF${oneFile}`, "utf16le") },
    "scenario.json:1:1: the encoding is not UTF-8",
  ],
  [
    { "scenario.json": `{"format": 1, "facts": [${"0,".repeat(LIMITS.records)}0]}` },
    "records are more than the limit",
  ],
])("bad input %# is refused with the file and the cause", async (files, message) => {
  await expect(readProject(scratch(files))).rejects.toThrow(message);
});

test("a file over the size limit is refused unread", async () => {
  const folder = scratch({ "scenario.json": "" });
  truncateSync(join(folder, "scenario.json"), LIMITS.fileBytes + 1);
  await expect(readProject(folder)).rejects.toThrow("larger than the limit of 256 MB");
});

test("a walkthrough of the wrong shape is refused with the field", async () => {
  const path = join(
    scratch({ "w.json": '{"name": "x", "steps": [{"do": "go", "to": 3}]}' }),
    "w.json",
  );
  const { data } = await readShapedFile(path, Walkthrough).catch((error) => error);
  expect(data).toEqual({
    file: path,
    cause: {
      en: expect.stringMatching(/^steps\[0\]\.to: .*string/),
      zh: expect.stringMatching(/^steps\[0\]\.to: .*期望/),
    },
  });
});

test.skipIf(process.platform === "win32").each(["rules.json", "walkthroughs", "assets"])(
  "%s as a link is refused",
  async (name) => {
    const outside = scratch({ "secret.json": "[]" });
    const folder = scratch({ "scenario.json": '{"format": 1}' });
    symlinkSync(
      name.endsWith(".json") ? join(outside, "secret.json") : outside,
      join(folder, name),
    );
    await expect(readProject(folder)).rejects.toThrow(`${name}: this is a link`);
  },
);

test("a field that is missing is called so", async () => {
  const path = join(scratch({ "w.json": '{"name": "x", "steps": [{"do": "go"}]}' }), "w.json");
  await expect(readShapedFile(path, Walkthrough)).rejects.toThrow(
    "steps[0].to: this required field is missing",
  );
});

test("a lone file takes only the assets that it names", async () => {
  const scenario = {
    ...project.scenario,
    facts: [
      { id: "f", name: "照片", image: "assets/a.png" },
      { id: "g", name: "信", image: "not-private.png" },
    ],
  };
  const folder = scratch({
    "x.json": JSON.stringify(scenario),
    "assets/a.png": "a",
    "assets/private.png": "b",
  });
  expect((await readProject(join(folder, "x.json"))).assets).toEqual(["a.png"]);
});

test("a file that cannot be parsed is never overwritten, and can be mended", async () => {
  const path = await ledgerFolder();
  const { opened, edit } = await open(path);
  const before = await opened.state();
  const file = join(path, "items.json");
  writeFileSync(file, "<<<<<<< HEAD\n[]");
  const broken = filesIn(path);
  expect(await edit((s) => s.items.pop(), before)).toEqual({ stale: true });
  expect(await opened.state()).toMatchObject({ mend: "items.json", fault: { line: 1 } });
  await expect(opened.mend("items.json", "[]", "what was seen earlier")).rejects.toThrow(
    "just changed",
  );
  await expect(opened.mend("../outside.json", "[]", "")).rejects.toThrow("no such file");
  expect(filesIn(path)).toEqual(broken);

  await opened.mend("items.json", "[] // 好了", sha256(readFileSync(file)));
  expect((await opened.state()).project.scenario.items).toEqual([]);
  expect(filesIn(opened.history.folder)["items.json.before-mending"]).toBe("<<<<<<< HEAD\n[]");
});
