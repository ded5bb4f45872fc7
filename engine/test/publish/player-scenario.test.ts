import { compile, saveGame, startGame, viewOf } from "@casewright/engine";
import { allTexts, assetsNamed } from "@casewright/engine/analysis";
import { playerScenario } from "@casewright/engine/publish";
import { conditionSchemas, effectSchemas, Head, recordSchemas } from "@casewright/schemas";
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
      expectTheSamePlay(randomScenario(seed), seed, picks);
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

test("every field of the format is either kept or known to be the keeper's", () => {
  const lost = (schema, wrap, unwrap) => {
    const filled = Object.fromEntries(Object.keys(schema.shape).map((field) => [field, []]));
    const kept = unwrap(playerScenario(wrap(filled)));
    return Object.keys(filled).filter((field) => field !== "keeper" && !(field in kept));
  };
  const inRule = (field) => (form) =>
    form.shape
      ? lost(
          form,
          (value) => ({ rules: [{ [field]: value }] }),
          ({ rules }) => rules[0][field],
        )
      : [];
  expect([
    ...lost(
      Head,
      (head) => head,
      (head) => head,
    ),
    ...Object.entries(recordSchemas).flatMap(([table, schema]) =>
      lost(
        schema,
        (record) => ({ [table]: [record] }),
        (scenario) => scenario[table][0],
      ).map((field) => `${table}.${field}`),
    ),
    ...Object.values(conditionSchemas).flatMap(inRule("when")),
    ...Object.values(effectSchemas).flatMap(inRule("then")),
  ]).toEqual(["rules.name", "beats.ready_when", "clue"]);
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
