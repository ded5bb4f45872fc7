import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { checkScenario } from "@casewright/engine/analysis";
import { runWalkthrough } from "@casewright/engine/play";
import { compile, partyIn } from "@casewright/engine/program";
import { missedEndings } from "@casewright/engine/remarks";
import { simulate } from "@casewright/engine/simulate";
import { describe, expect, test } from "vitest";
import { ledger } from "../../engine/test/conformance";
import { solveScenario } from "../../engine/test/solver-verdicts";
import { readProject } from "../src/store/read-project";

const at = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const samples = readdirSync(at("sample-projects"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const problems = (project) => checkScenario(project.scenario, project).map(({ code }) => code);
const play = ({ scenario }, script) => runWalkthrough(compile(scenario, partyIn(script)), script);

describe.each(samples)("%s", async (name) => {
  const project = await readProject(at(`sample-projects/${name}`));

  test("has no problems", () => expect(problems(project)).toEqual([]));

  const ids = project.scenario.investigators.map(({ id }) => id);
  const parties = project.scenario.party
    ? [{ investigator: ids }]
    : ids.map((id) => ({ investigator: id }));
  test.for(parties)("is proved for $investigator", ({ investigator }) => {
    const verdict = solveScenario(project.scenario, {
      investigator,
      seconds: 100,
      chance: false,
      allTraps: false,
    });
    expect(verdict).toMatchObject({
      complete: true,
      unreachable: [],
      stuck: { found: false },
      luckless: { found: true },
    });
    expect(missedEndings(verdict)).toEqual([]);
  });

  test("has a passing walkthrough for every ending, and a win with every check failed", () => {
    const results = Object.values(project.walkthroughs).map((script) => play(project, script));
    expect(results.flatMap(({ failure }) => failure ?? [])).toEqual([]);
    expect(new Set(results.map(({ game }) => game.ending))).toEqual(
      new Set(project.scenario.endings),
    );
    const lucky = ({ log }) => log.some(({ type, ok }) => type === "check" && ok);
    expect(results.some(({ game }) => game.ending.win && !lucky(game))).toBe(true);
  });
});

test("寄宿公寓账本 keeps the records that it grew from", async () => {
  const { scenario } = await readProject(at("sample-projects/boarding-house-ledger"));
  const given = { locations: 1, items: 1, switches: 0, variables: 1, pages: 1, rules: 0, beats: 0 };
  for (const [table, index] of Object.entries(given)) {
    expect(scenario[table]).toContainEqual(ledger.scenario[table][index]);
  }
});

test("the exercise plays, and check sees only its covered page", async () => {
  const project = await readProject(at("docs/exercise"));
  expect(problems(project)).toEqual(["covered-page"]);
  expect(play(project, project.walkthroughs.rescue).passed).toBe(true);
});

test.each(samples)("at least four simulated tables in five reach an ending of %s", async (name) => {
  const { scenario } = await readProject(at(`sample-projects/${name}`));
  expect(simulate(compile(scenario), { games: 40 }).unfinished).toBeLessThanOrEqual(0.2);
});
