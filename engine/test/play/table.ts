import { compile, conditionHolds, playStep, startGame, viewOf } from "@casewright/engine";
import { expect } from "vitest";

/** Two rooms, a switch, a variable and two facts, with anything given laid over them. */
export const scenarioWith = ({ actions = [], ...parts } = {}) => ({
  format: 1,
  id: "test",
  title: "Test",
  start: "hall",
  investigators: [{ id: "ann", name: "Ann", hp: 10, san: 50, skills: { 侦查: 60, 开锁: 45 } }],
  locations: [
    { id: "hall", title: "Hall", exits: [{ to: "yard", via: "door" }], actions },
    { id: "yard", title: "Yard", exits: [{ to: "hall", via: "door" }] },
  ],
  switches: [{ id: "lit", name: "Lit" }],
  variables: [{ id: "n", name: "Count" }],
  facts: [
    { id: "f1", name: "First" },
    { id: "f2", name: "Second" },
  ],
  ...parts,
});

export const act = (action, target = "hall") => ({ do: "act", target, action });
export const go = (to) => ({ do: "go", to });
export const add = (amount = 1) => ({ variable: { id: "n", add: amount } });

export function table(parts) {
  const game = startGame(compile(scenarioWith(parts)));
  return {
    game,
    step: (command, script = {}) =>
      expect(playStep(game, { ...command, ...script })).toBeUndefined(),
    holds: (condition) => conditionHolds(game.state, condition),
    view: () => viewOf(game),
    said: () => game.log.flatMap((entry) => (entry.type === "say" ? entry.text : [])),
    n: () => game.state.get(game.program.slots.find("variable", "n")),
  };
}

/** Runs one list of effects as an action. */
export function ran(then, script = {}, parts = {}) {
  const played = table({ ...parts, actions: [{ verb: "do", then }] });
  played.step(act("do"), script);
  return played;
}
