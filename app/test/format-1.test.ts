// The files in fixtures/format-1/ were written by version 0.1.0 and are never to be rewritten.
// If a change makes this fail, authors' files would fail too.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compile, loadGame, runWalkthrough, saveGame, viewOf } from "@casewright/engine";
import { checkScenario, hasErrors } from "@casewright/engine/analysis";
import { Save, Scenario } from "@casewright/schemas";
import { expect, test } from "vitest";
import { sha256 } from "../src/store/paths";
import { readShapedFile } from "../src/store/read-file";
import { readProject } from "../src/store/read-project";
import { filesIn, open, scratch } from "./support";

const frozen = (name) => join(import.meta.dirname, "fixtures/format-1", name);

/** The project's contents, read with nothing but JSON.parse. */
function asWritten() {
  const { "scenario.json": head, ...files } = filesIn(frozen("project"));
  const tables = Object.entries(files)
    .filter(([name]) => !name.includes("/"))
    .map(([name, text]) => [name.replace(".json", ""), JSON.parse(text)]);
  return {
    scenario: { ...JSON.parse(head), ...Object.fromEntries(tables) },
    walkthroughs: { 通关: JSON.parse(files["walkthroughs/通关.json"]) },
  };
}

test("the frozen files are as they were", () => {
  const files = Object.entries(filesIn(frozen(""))).sort();
  expect(sha256(JSON.stringify(files)).slice(0, 16)).toBe("e7851f94b632dc67");
});

test.each(["project", "house.scenario.zip"])("%s opens whole, and plays", async (name) => {
  const { scenario, walkthroughs, assets, readAsset } = await readProject(frozen(name));
  expect({ scenario, walkthroughs }).toEqual(asWritten());
  expect(Scenario.parse(scenario)).toEqual(scenario);
  expect(Buffer.from(await readAsset("书房.svg"))).toEqual(
    readFileSync(frozen("project/assets/书房.svg")),
  );
  expect(hasErrors(checkScenario(scenario, { assets, walkthroughs }))).toBe(false);
  expect(runWalkthrough(compile(scenario), walkthroughs.通关).game.ending?.id).toBe("truth");
});

test("an edit to the project keeps everything else, unknown fields too", async () => {
  const path = scratch();
  cpSync(frozen("project"), path, { recursive: true });
  await (await open(path)).edit((s) => (s.items[0].name = "马灯"));
  const before = filesIn(frozen("project"));
  expect(filesIn(path)).toEqual({
    ...before,
    "items.json": before["items.json"].replace("提灯", "马灯"),
  });
});

test.each([
  ["save.json", undefined, { do: "act", target: "box", action: "拨号" }],
  ["save-in-a-question.json", "密码？", { do: "start" }],
])("%s resumes whole, with its dice, and goes on to the ending", async (name, prompt, first) => {
  const { scenario, walkthroughs } = asWritten();
  const save = await readShapedFile(frozen(name), Save);
  const program = compile(scenario);
  const { game, losses } = loadGame(program, save);
  expect([losses, viewOf(game).question?.prompt]).toEqual([[], prompt]);
  expect(saveGame(game)).toMatchObject(save);

  const steps = [{ ...first, choose: ["rose"] }, ...walkthroughs.通关.steps.slice(-2)];
  expect(runWalkthrough(program, { name, steps }, game).failure).toBeUndefined();
  // The answer costs 3d6 SAN, and a rule that had fired must not add its five minutes again.
  expect(saveGame(game).state).toMatchObject({ ending: "truth", san: 34, clock: { minutes: 5 } });
});

test("a save still fits after a formatter has reordered the scenario's fields", async () => {
  const reversed = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const scenario = JSON.parse(JSON.stringify(asWritten().scenario, reversed));
  const save = await readShapedFile(frozen("save.json"), Save);
  const { game, losses } = loadGame(compile(scenario), save);
  expect([losses, saveGame(game).state]).toEqual([[], save.state]);
});
