import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { versionsToKeep } from "../src/store/history";
import { readProject } from "../src/store/read-project";
import { filesIn, ledgerFolder, open, project, scratch } from "./support";

/** Lets `allowed` changes to the disk through, then fails every later one with `code`. */
const disk = vi.hoisted(() => ({ allowed: Infinity, code: "" }));
vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  const failing =
    (name) =>
    async (path, ...rest) => {
      if (path.includes("账本") && disk.allowed-- <= 0)
        throw Object.assign(new Error(name), { code: disk.code });
      return real[name](path, ...rest);
    };
  return {
    ...real,
    ...Object.fromEntries(["mkdir", "open", "rename", "rm"].map((name) => [name, failing(name)])),
  };
});
beforeEach(() => void Object.assign(disk, { allowed: Infinity }));

const severalFiles = (s, draft) => {
  s.title = "新";
  s.items[0].name = "新";
  delete s.facts;
  draft.walkthroughs = { 新: draft.walkthroughs.撬锁 };
};

async function saveUntil(allowed, code) {
  const path = await ledgerFolder();
  const { edit } = await open(path);
  Object.assign(disk, { allowed, code });
  const error = await edit(severalFiles).then(
    () => undefined,
    (error) => error,
  );
  disk.allowed = Infinity;
  return { path, edit, error };
}

test("a save that stops at any step leaves the old project or the new one", async () => {
  const outcomes = [];
  for (let step = 0, finished = false; !finished; step++) {
    const { path, edit, error } = await saveUntil(step, "EIO");
    finished = !error;
    const { scenario, walkthroughs } = await readProject(path);
    const signs = [
      scenario.title === "新",
      scenario.items[0].name === "新",
      !scenario.facts?.length,
      "新" in walkthroughs,
      !("撬锁" in walkthroughs),
    ];
    expect(new Set(signs).size, `step ${step}`).toBe(1);
    outcomes.push(signs[0] ? "n" : "o");
    expect(await edit((s) => (s.author = "再存")), `step ${step}`).toHaveProperty("revision");
    expect(readdirSync(path).filter((name) => name.startsWith("."))).toEqual([]);
  }
  expect(outcomes.join("")).toMatch(/^o{5,}n{5,}$/);
});

test.each([
  ["ENOSPC", "the disk is full"],
  ["EROFS", "read-only"],
  ["EACCES", "permission denied"],
])("%s is told plainly, and the same save works later", async (code, message) => {
  const { path, edit, error } = await saveUntil(2, code);
  expect(error.message).toContain(message);
  expect((await readProject(path)).scenario).toEqual(project.scenario);
  await edit(severalFiles);
  expect((await readProject(path)).scenario.title).toBe("新");
});

test("a file edited by hand between a crash and the recovery is kept, with the saved one beside it", async () => {
  for (let step = 0; ; step++) {
    const { path } = await saveUntil(step, "EIO");
    if (!readdirSync(path).some((name) => name.endsWith(".saved"))) continue;
    writeFileSync(join(path, "items.json"), "[]");
    expect((await readProject(path)).scenario).toMatchObject({ title: "新", items: [] });
    expect(filesIn(path)["items.json.recovered"]).toContain('"新"');
    return;
  }
});

test.each(["../escaped", "walkthroughs/..", "assets/x"])(
  "a stranger's unfinished save cannot write %s",
  async (name) => {
    const folder = scratch({
      "p/scenario.json": '{"format": 1}',
      "p/.casewright-1-a.saved/plan": JSON.stringify([{ name, removes: false }]),
      "p/.casewright-1-a.saved/0": "x",
    });
    await expect(readProject(join(folder, "p"))).rejects.toThrow(/plan|leaves the project/);
    expect(existsSync(join(folder, "escaped"))).toBe(false);
  },
);

test("of two editors saving at once, none overwrites the other", async () => {
  const path = await ledgerFolder();
  const editors = [await open(path), await open(path)];
  await Promise.all(
    editors.map(async ({ edit }, editor) => {
      for (let saved = 0; saved < 5; ) {
        const result = await edit((s) => s.facts.push({ id: `f${editor}.${saved}`, name: "" }));
        if (!result.stale) saved++;
      }
    }),
  );
  expect((await readProject(path)).scenario.facts).toHaveLength(project.scenario.facts.length + 10);
});

test("history keeps the project as opened, and as it was before a change from outside", async () => {
  const path = await ledgerFolder();
  const { opened, edit } = await open(path);
  await edit((s) => (s.title = "我的"));
  writeFileSync(join(path, "items.json"), "[]");
  await opened.state();
  const versions = await opened.history.list();
  expect(versions.map(({ reason }) => reason)).toEqual(["outside", "opened"]);
  expect((await opened.history.read(versions[0].name)).scenario).toEqual({
    ...project.scenario,
    title: "我的",
  });
  expect(await opened.history.read(versions[1].name)).toEqual(project);
});

test("history thins out with age, and is bounded in count and size", () => {
  const now = 400 * 86_400_000;
  const every = (minutes, bytes) =>
    Array.from({ length: 20_000 }, (_, index) => ({
      time: now - index * minutes * 60_000,
      reason: "periodic",
      bytes,
    }));
  const kept = versionsToKeep(every(5, 1000), now);
  expect(kept).toHaveLength(100);
  expect(kept.slice(0, 20)).toEqual(every(5, 1000).slice(0, 20));
  expect(now - kept.at(-1).time).toBeGreaterThan(30 * 86_400_000);
  expect(versionsToKeep(every(5, 60 * 2 ** 20), now)).toHaveLength(3);
});
