import { compile, saveGame, startGame, viewOf } from "@casewright/engine";
import { allTexts, assetsNamed } from "@casewright/engine/analysis";
import { playerScenario } from "@casewright/engine/publish";
import { conditionSchemas, effectSchemas, partOf, Scenario } from "@casewright/schemas";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scenarioOf } from "../book/scenario";
import { pickOne, wanders } from "../play/wander";
import { randomScenario } from "../random-scenario";

function expectTheSamePlay(scenario, seed, picks) {
  const games = [scenario, playerScenario(scenario)].map((each) => startGame(compile(each), seed));
  for (const pick of picks) {
    for (const game of games) pickOne(game, pick);
    expect(viewOf(games[1])).toEqual(viewOf(games[0]));
  }
  expect(saveGame(games[1])).toEqual(saveGame(games[0]));
}

test("the player's scenario shows and saves just what the author's does", () => {
  fc.assert(
    fc.property(wanders, ({ program, seed, picks }) => {
      expectTheSamePlay(program.scenario, seed, picks);
      expectTheSamePlay(randomScenario(seed, 1 + (seed & 1)), seed, picks);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a page that holds only a note can still be acted on", () => {
  const scenario = scenarioOf((name) => name);
  scenario.events = [{ id: "bell", name: "Bell" }];
  scenario.pages = [{ event: "bell", page: 1, then: [{ note: "to be written" }] }];
  const { events, pages } = playerScenario(scenario);
  expect([events, pages[0].then]).toEqual([scenario.events, [{ note: "" }]]);
});

test("every string of the format says what it holds, and only the keeper's are left out", () => {
  const [unsaid, leftOut] = [new Set(), new Set()];
  const look = (part, name) => {
    const { isFree, role, text, asset, skill, dice, published, entry, fields = [] } = part;
    if (published === false || (text === "keeper" && !published)) leftOut.add(name);
    else if (isFree && !(role || text || asset || skill || dice || published)) unsaid.add(name);
    else if (entry) look(entry, name);
    else for (const [key, field] of fields) look(field, key);
  };
  const forms = [Scenario, ...Object.values(conditionSchemas), ...Object.values(effectSchemas)];
  for (const schema of forms) look(partOf(schema), "");
  expect([...unsaid]).toEqual([]);
  expect([...leftOut]).toEqual([
    "about",
    "machinery",
    "keeper",
    "review",
    "name",
    "title",
    "ready_when",
    "reward",
    "chapters",
    "note",
    "clue",
  ]);
});

test("it has every text that a player reads, and none of the keeper's", () => {
  const scenario = scenarioOf((name) => `<${name}>`);
  const copy = playerScenario(scenario);
  const written = JSON.stringify(copy);
  // Play needs answers and some events' names, and a related name is a copy of a record's.
  const wronglyPlaced = allTexts(scenario).filter(
    ({ at, text, audience }) =>
      at.table !== "events" &&
      !at.path.includes("related") &&
      !at.path.includes("answers") &&
      written.includes(text) !== (audience === "player"),
  );
  expect(wronglyPlaced).toEqual([]);
  expect(assetsNamed(copy)).toEqual(assetsNamed(scenario));
});
