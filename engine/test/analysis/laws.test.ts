import { readFileSync } from "node:fs";
import { allowedMoves, compile, saveGame, startGame, viewOf } from "@casewright/engine";
import {
  allTexts,
  checkScenario,
  describeLogicAt,
  diagnosticText,
  findUsages,
  hasErrors,
  reportDiagnostic,
} from "@casewright/engine/analysis";
import {
  applyRemedy,
  deleteRecords,
  placeThing,
  renameId,
  renameRecord,
} from "@casewright/engine/edit";
import { describeAddress } from "@casewright/engine/prose";
import { Scenario } from "@casewright/schemas";
import fc from "fast-check";
import { freeze } from "immer";
import { expect, test } from "vitest";
import { makeMystery } from "../../../bench/make-mystery.mjs";
import { puzzles } from "../conformance";
import { edited, house } from "../house";
import { mutatedProject, projects } from "../mutations";

const holds = (numRuns, law) =>
  fc.assert(fc.property(mutatedProject, law), {
    seed: 7,
    numRuns,
    endOnFailure: true,
  });

test("no fixture has an error, and the benchmark mystery has no problem of any kind", () => {
  const mysteries = ["trap", "luck", "sealed"].map((plant) => makeMystery(30, plant));
  for (const scenario of [
    ...[...projects, ...puzzles].map((each) => each.scenario),
    ...mysteries,
  ]) {
    expect(checkScenario(scenario).filter(({ severity }) => severity === "error")).toEqual([]);
  }
  expect(checkScenario(makeMystery(120))).toEqual([]);
});

function wander(program) {
  const game = startGame(program);
  for (let turn = 0; turn < 25; turn++) {
    viewOf(game);
    const { question } = game;
    const moves = allowedMoves(game.state);
    if (question?.kind === "choice")
      game.answer(question.options.findLast(({ blocked }) => !blocked).answer);
    else if (question) game.answer("push");
    else if (moves.length > 0)
      expect(game.play(moves[(turn * 7) % moves.length].command).ok).toBe(true);
  }
  expect(game.state.values.every(Number.isFinite)).toBe(true);
  saveGame(game);
}

test("a scenario with no errors has the right shape, compiles and plays", () => {
  let played = 0;
  holds(1200, ({ scenario }) => {
    if (hasErrors(checkScenario(scenario))) return;
    played++;
    expect(Scenario.safeParse(scenario).error).toBeUndefined();
    for (const { id } of scenario.investigators) wander(compile(scenario, id));
  });
  expect(played).toBeGreaterThan(150);
});

test("any draft can be checked, described, searched, mended and edited", () => {
  holds(200, (project) => {
    const { scenario } = freeze(project, true);
    const voice = { scenario, language: "zh" };
    for (const found of checkScenario(scenario, {
      assets: [],
      walkthroughs: project.walkthroughs,
    })) {
      expect(diagnosticText(found, "en") + describeAddress(voice, found.at)).not.toMatch(
        /undefined/,
      );
      reportDiagnostic(scenario, found, "zh");
      if (found.severity !== "error") continue;
      for (const remedy of found.remedies)
        edited((draft) => applyRemedy(draft, found.at, remedy), project);
    }
    for (const { at } of [...findUsages(project, () => true), ...allTexts(scenario)]) {
      const segments = at ? describeLogicAt(voice, at) : [];
      if (segments.some(({ text }) => typeof text !== "string"))
        expect.fail(JSON.stringify(segments));
    }
    edited((draft) => {
      renameId(draft, "study", "library");
      renameRecord(draft, { table: "locations", index: 1 }, "藏书室");
      placeThing(draft, "key", "hall");
      deleteRecords(draft, [
        { table: "locations", index: 0 },
        { table: "events", index: 0 },
      ]);
    }, project);
  });
});

test("a check that reuses what it knows of unchanged records agrees with a fresh one", () => {
  checkScenario(house.scenario);
  for (const recipe of [
    (scenario) => scenario.items.shift(),
    (scenario) => scenario.switches.pop(),
    (scenario) => scenario.locations.reverse(),
    (scenario) => scenario.items[1].keeper.secrets.push("请回吧"),
  ]) {
    const { scenario } = edited((draft) => recipe(draft.scenario));
    expect(checkScenario(scenario)).toEqual(checkScenario(structuredClone(scenario)));
  }
});

test("chains far longer than the call stack are followed to their end", () => {
  const chain = (make) => Array.from({ length: 12_000 }, (_, n) => make(n, (n + 1) % 12_000));
  const scenario = {
    ...makeMystery(12),
    procedures: chain((n, next) => ({ id: `p${n}`, name: "p", then: [{ call: `p${next}` }] })),
  };
  scenario.items.push(
    ...chain((n, next) => ({ id: `i${n}`, name: "i", at: `i${next}`, states: ["open"] })),
  );
  const codes = checkScenario(scenario).map(({ code }) => code);
  expect(codes.filter((code) => code === "recursive-procedure")).toHaveLength(12_000);
  expect(codes.filter((code) => code === "inside-itself")).toHaveLength(1);
});

test("the example in the format's reference has no problems", () => {
  const docs = readFileSync(new URL("../../../docs/format.md", import.meta.url), "utf8");
  expect(checkScenario(JSON.parse(docs.match(/```json(.*?)```/s)[1]))).toEqual([]);
});
