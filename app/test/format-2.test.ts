// The files in fixtures/format-2/ were written by version 0.2.0 and are never to be rewritten.
// If a change makes this fail, authors' files would fail too.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  compile,
  loadGame,
  runWalkthrough,
  savedParty,
  saveGame,
  viewOf,
} from "@casewright/engine";
import { checkScenario, hasErrors } from "@casewright/engine/analysis";
import { Save, Scenario } from "@casewright/schemas";
import { expect, test } from "vitest";
import { packBundle, unpackBundle } from "../src/store/bundle";
import { sha256 } from "../src/store/paths";
import { readShapedFile } from "../src/store/read-file";
import { readProject } from "../src/store/read-project";
import { exportFolder } from "../src/store/write-folder";
import { filesIn, open, scratch } from "./support";

const frozen = (name) => join(import.meta.dirname, "fixtures/format-2", name);

test("the frozen files are as they were", () => {
  const files = Object.entries(filesIn(frozen(""))).sort();
  expect(sha256(JSON.stringify(files)).slice(0, 16)).toBe("c79d789ff40b1665");
});

test.each(["project", "ferry.scenario.zip"])("%s opens whole, and plays", async (name) => {
  const { scenario, walkthroughs } = await readProject(frozen(name));
  const written = filesIn(frozen("project"));
  expect(scenario).toMatchObject({
    ...JSON.parse(written["scenario.json"]),
    npcs: JSON.parse(written["npcs.json"]),
  });
  expect(Scenario.parse(scenario)).toEqual(scenario);
  expect(hasErrors(checkScenario(scenario, { walkthroughs }))).toBe(false);
  const { failure, game } = runWalkthrough(compile(scenario), walkthroughs.crossing);
  expect([failure, game.ending?.id]).toEqual([undefined, "across"]);
});

test("an edit to the project keeps everything else, unknown fields too", async () => {
  const path = scratch();
  cpSync(frozen("project"), path, { recursive: true });
  await (await open(path)).edit((s) => (s.title = "夜航"));
  const before = filesIn(frozen("project"));
  expect(filesIn(path)).toEqual({
    ...before,
    "scenario.json": before["scenario.json"].replace("夜渡", "夜航"),
  });
});

test("a save from the middle of a fight resumes whole, and goes on to the ending", async () => {
  const { scenario, walkthroughs } = await readProject(frozen("project"));
  const save = await readShapedFile(frozen("save-in-a-fight.json"), Save);
  const program = compile(scenario, savedParty(save, scenario));
  const { game, losses } = loadGame(program, save);
  expect([losses, saveGame(game)]).toMatchObject([[], save]);
  expect(viewOf(game)).toMatchObject({
    party: [
      { states: ["发抖"], san: 50, acting: true },
      { out: "down", mp: 2, skills: { 聆听: 70 } },
    ],
    fight: {
      order: [
        { name: "水鬼", hadTurn: true },
        { name: "阿兰", due: true },
      ],
    },
  });
  const rest = { name: "", steps: walkthroughs.crossing.steps.slice(4) };
  expect(runWalkthrough(program, rest, game).failure).toBeUndefined();
});

test("a bundle never claims too low a format", async () => {
  const contents = await readProject(frozen("project"));
  const bytes = await packBundle({ ...contents, scenario: { ...contents.scenario, format: 1 } });
  expect((await unpackBundle(Buffer.from(bytes), "ferry.zip")).scenario.format).toBe(2);
});

test("an exported folder raises a format that was lowered by hand, and keeps the comments", async () => {
  const [edited, out] = [join(scratch(), "edited"), join(scratch(), "out")];
  cpSync(frozen("project"), edited, { recursive: true });
  const head = `// A note\n${readFileSync(join(edited, "scenario.json"), "utf8")}`;
  writeFileSync(join(edited, "scenario.json"), head.replace('"format": 2', '"format": 1'));
  const contents = await readProject(edited);
  expect(contents.scenario.format).toBe(1);
  await exportFolder(out, contents);
  expect(readFileSync(join(out, "scenario.json"), "utf8")).toBe(head);
});
