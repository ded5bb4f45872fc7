import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { unpackEdition } from "@casewright/engine/publish";
import { build } from "vite";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { scenarioOf } from "../../engine/test/book/scenario";
import { playerBuild } from "../../renderer/player-build.mjs";
import { purposeOf } from "../src/export/formats";
import { playerPage } from "../src/export/player";
import { readProject } from "../src/store/read-project";

/** A picture is known by its bytes, whatever its name. */
const PICTURE = "GIF89a\x01\0\x01\0\0\0\0;";

const distFolder = await mkdtemp(join(tmpdir(), "casewright-player-"));
let modules: string[];
beforeAll(async () => {
  vi.stubEnv("NODE_ENV", "production");
  const settings = playerBuild(join(distFolder, "player"));
  const { output } = await build({ configFile: false, logLevel: "warn", ...settings });
  modules = output.flatMap(({ moduleIds = [] }) => moduleIds);
});
afterAll(() => rm(distFolder, { recursive: true }));

const pageOf = (scenario, files = {}, walkthroughs = {}) =>
  playerPage(
    {
      scenario,
      walkthroughs,
      assets: Object.keys(files),
      readAsset: async (name) => Buffer.from(files[name]),
    },
    { audience: "player", distFolder },
  );
const block = (page, id) => Buffer.from(page.match(`id="${id}">([^<]*)`)[1], "base64");
const assetsIn = (page) =>
  Array.from(page.matchAll(/data-asset>data:(.*?);base64,([^<]*)/g), ([, type, data]) => [
    type,
    atob(data),
  ]);

/** Gives every object a keeper block, a field of the author's own, and a note in each list of effects. */
function plant(value, key = "") {
  if (Array.isArray(value)) {
    const isEffects = ["then", "else", "push", "shock", "done_then"].includes(key);
    return [...value, ...(isEffects ? [{ note: "MARKER" }] : [])].map((inner) => plant(inner));
  }
  if (typeof value !== "object" || value === null || key === "skills") return value;
  return {
    ...Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, plant(inner, name)])),
    keeper: {
      notes: "MARKER",
      secrets: ["MARKER"],
      enables: ["MARKER"],
      related: [{ kind: "MARKER", name: "MARKER" }],
    },
    MARKER: { say: "MARKER", image: "MARKER.png" },
  };
}

test("nothing of the keeper's is in the file, even unpacked, and the story is not in plain sight", async () => {
  const scenario = plant({
    ...scenarioOf((name) => `STORY ${name}`),
    layout: { locations: { "id.hall": { x: 0, y: 0 } } },
  });
  scenario.title = "Title";
  for (const table of ["switches", "variables", "procedures", "rules"]) {
    for (const record of scenario[table]) record.name = "MARKER";
  }
  for (const beat of scenario.beats) Object.assign(beat, { title: "MARKER", ready_when: "MARKER" });
  scenario.events.push(
    { id: "id.trap", name: "MARKER" },
    { id: "id.talk", name: "MARKER", npc: scenario.npcs[0].id },
  );
  scenario.pages.push(
    {
      event: "id.trap",
      page: 1,
      trigger: "auto",
      then: [{ show: "seen.png" }, { show: "heard.mp3" }],
    },
    { event: "id.talk", page: 1, then: [{ ask: "?", answers: ["!"], clue: "MARKER" }] },
  );
  const files = { "MARKER.png": "MARKER", "seen.png": PICTURE, "heard.mp3": "sound" };
  const page = await pageOf(scenario, files, { MARKER: { name: "MARKER", steps: [] } });

  const edition = JSON.stringify(unpackEdition(block(page, "edition")));
  expect(edition).toContain("STORY intro");
  for (const text of [page, edition, `${gunzipSync(block(page, "program"))}`]) {
    expect(text).not.toContain("MARKER");
  }
  expect(assetsIn(page)).toEqual([
    ["image/gif", PICTURE],
    ["audio/mpeg", "sound"],
  ]);
  expect(page).not.toMatch(/STORY|id\.hall|seen\.png/);
});

test("a file is carried whether or not the scenario writes its folder, as the editor does", async () => {
  const scenario = scenarioOf((name) => name);
  scenario.rules[0].then = [{ show: "assets/a.png" }, { show: "a.png" }, { show: "assets/b.mp3" }];
  const page = await pageOf(scenario, { "a.png": PICTURE, "b.mp3": "sound" });
  expect(assetsIn(page)).toEqual([
    ["image/gif", PICTURE],
    ["audio/mpeg", "sound"],
  ]);
});

test("a long one-shot is under 400 kB, holds none of the editor, and is the same each time", async () => {
  const path = fileURLToPath(
    new URL("../../sample-projects/the-last-performance", import.meta.url),
  );
  const { scenario } = await readProject(path);
  const page = await pageOf(scenario);
  expect(Buffer.byteLength(page)).toBeLessThan(400_000);
  expect(modules.filter((id) => /monaco|xyflow|radix/.test(id))).toEqual([]);
  expect(await pageOf(scenario)).toBe(page);
});

test("a form that holds secrets is not made for players", () => {
  for (const to of ["screen", "bundle", "folder", "json"]) {
    expect(() => purposeOf(to, "player")).toThrow("no version for players");
  }
  expect([purposeOf("docx", "player"), purposeOf("html", "keeper")]).toEqual(["handouts", "game"]);
});
