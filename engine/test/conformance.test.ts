import { compile, loadGame, runWalkthrough, saveGame } from "@casewright/engine";
import { partyIn } from "@casewright/engine/program";
import { Save, Scenario, Walkthrough } from "@casewright/schemas";
import { expect, test } from "vitest";
import { generated, generatedForParties, ledger, saltWell } from "./conformance";

const stories = Object.values(saltWell.walkthroughs.endings).map((walkthrough) => ({
  ...saltWell,
  walkthrough,
}));

test.each([ledger, ...generated, ...generatedForParties, ...stories])(
  "$scenario.id plays its walkthrough",
  ({ scenario, walkthrough }) => {
    expect(Scenario.parse(scenario)).toEqual(scenario);
    expect(Walkthrough.parse(walkthrough)).toEqual(walkthrough);
    const { failure } = runWalkthrough(compile(scenario, partyIn(walkthrough)), walkthrough);
    expect(failure).toBeUndefined();
  },
);

test("a save that lists only a few fields resumes, and is written back as it stood", () => {
  const program = compile(ledger.scenario);
  const { game, losses } = loadGame(program, Save.parse(ledger.save));
  expect(losses).toEqual([]);
  expect(saveGame(game)).toMatchObject(ledger.save);
  game.play({ do: "go", to: "loc.hall" });
  game.play({ do: "go", to: "loc.docks" });
  expect(game.ending?.id).toBe("end.docks");
  expect(game.log[2]).toMatchObject({ id: 3, turn: 5 });
});
