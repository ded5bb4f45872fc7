import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { produce } from "immer";
import { expect, onTestFinished, test } from "vitest";
import { readProject } from "../../../app/src/store/read-project";
import { ledgerFolder, open } from "../../../app/test/support";
import { Autosave } from "../../src/workbench";

const overWire = (value) => JSON.parse(JSON.stringify(value));

/** A window on a real store. `beforeWrite` runs while a save is on its way. */
async function openWindow(path) {
  const { opened } = await open(path);
  const saved = overWire(await opened.state());
  const window = { project: saved.project, kept: [], beforeWrite: () => {}, status: "saved" };
  const autosave = new Autosave(saved, {
    getProject: () => window.project,
    replaceProject: (project) => (window.project = { ...project }),
    readDisk: async (known) => overWire(await opened.state(known)),
    writeDisk: async (request) => {
      window.beforeWrite();
      return opened.save(overWire(request));
    },
    keep: async (project) => window.kept.push(project),
    onStatus: ({ kind }) => (window.status = kind),
  });
  onTestFinished(() => autosave.stop());
  const edit = (recipe) => {
    window.project = produce(window.project, (draft) => void recipe(draft.scenario));
    autosave.edited();
  };
  return Object.assign(window, { autosave, edit });
}

const onDisk = async (path) => (await readProject(path)).scenario;

test("an edit is saved unasked, and so is one made during that save", async () => {
  const path = await ledgerFolder();
  const window = await openWindow(path);
  window.beforeWrite = () => window.edit((s) => (s.author = "二"));
  window.edit((s) => (s.title = "一"));
  expect(window.status).toBe("saving");
  await expect.poll(() => window.status, { timeout: 60_000 }).toBe("saved");
  expect(await onDisk(path)).toMatchObject({ title: "一", author: "二" });
});

test("two windows merge their edits, and records that did not change keep their identity", async () => {
  const path = await ledgerFolder();
  const [a, b] = [await openWindow(path), await openWindow(path)];
  const { items, locations } = a.project.scenario;
  a.edit((s) => (s.locations[0].title = "甲"));
  b.edit((s) => (s.locations[1].title = "乙"));
  for (const window of [a, b, a]) expect((await window.autosave.sync()).kind).toBe("saved");
  expect((await onDisk(path)).locations.map(({ title }) => title)).toEqual([
    "甲",
    "乙",
    "厨房",
    "码头",
  ]);
  expect(a.project).toEqual(b.project);
  expect(a.project.scenario.items).toBe(items);
  expect(a.project.scenario.locations[2]).toBe(locations[2]);
});

test("a conflict writes nothing until the author chooses, and keeps both versions", async () => {
  const path = await ledgerFolder();
  const [a, b] = [await openWindow(path), await openWindow(path)];
  a.edit((s) => (s.title = "甲"));
  await a.autosave.sync();
  b.edit((s) => (s.title = "乙"));
  expect((await b.autosave.sync()).kind).toBe("conflict");
  expect(b.kept.map(({ scenario }) => scenario.title)).toEqual(["甲", "乙"]);
  b.edit((s) => (s.author = "后来"));
  await b.autosave.sync();
  expect((await onDisk(path)).title).toBe("甲");
  await b.autosave.resolve(new Map());
  expect(await onDisk(path)).toMatchObject({ title: "乙", author: "后来" });
});

test("edits outlast a failed save and an unreadable file", async () => {
  const path = await ledgerFolder();
  const window = await openWindow(path);
  window.beforeWrite = () => {
    throw new Error("no answer");
  };
  window.edit((s) => (s.title = "还在"));
  expect((await window.autosave.sync()).kind).toBe("failed");

  window.beforeWrite = () => {};
  const file = join(path, "items.json");
  const items = readFileSync(file);
  writeFileSync(file, "");
  expect(await window.autosave.sync()).toMatchObject({ kind: "unreadable", mend: "items.json" });
  writeFileSync(file, items);
  expect((await window.autosave.sync()).kind).toBe("saved");
  expect((await onDisk(path)).title).toBe("还在");
});
