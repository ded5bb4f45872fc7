import { expect, test } from "vitest";
import { conditionHolds, startGame } from "../src/play";
import { compile } from "../src/program";
import { ledger } from "./conformance";

const begin = () => startGame(compile(ledger.scenario));

test("a ruling runs its effects, and the world settles after it", () => {
  const game = begin();
  game.play({ do: "rule", then: ["fact.dock_time"] });
  expect(conditionHolds(game.state, "ending.can_go_docks")).toBe(true);
  expect(game.log.at(-1)).toMatchObject({ forced: true });
});

test("a ruling lets the party through a way that stays locked", () => {
  const game = begin();
  const go = { do: "go", to: "loc.docks", via: "大门" } as const;
  expect(game.play(go).ok).toBe(false);
  game.play({ do: "rule", allow: go });
  expect(
    conditionHolds(game.state, { all: ["loc.docks:here", { not: "ending.can_go_docks" }] }),
  ).toBe(true);
});
