import {
  compile,
  loadGame,
  runWalkthrough,
  saveGame,
  startGame,
  veil,
  viewOf,
} from "@casewright/engine";
import { transcript } from "@casewright/engine/debug";
import { viewText } from "@casewright/engine/player";
import { Timeline } from "@casewright/engine/playtest";
import { foundMap } from "@casewright/engine/publish";
import { expect, test } from "vitest";
import { act, scenarioWith } from "./table";

const program = compile(
  scenarioWith({
    variables: [{ id: "SECRET.count", name: "" }],
    locations: [
      {
        id: "hall",
        title: "Hall",
        image: "assets/SECRET-butler.svg",
        exits: [{ to: "SECRET.altar", via: "iron door", need: ["f1"], refusal: "Locked." }],
        actions: [
          { verb: "listen", skill: "侦查", secret: true, push: ["f2"], then: ["lit"] },
          {
            id: "SECRET.trap",
            verb: "pull",
            then: [
              { show: "SECRET-knife.png" },
              { choice: [{ label: "pay {{SECRET.count}}", then: ["f1"] }] },
            ],
          },
        ],
      },
      { id: "SECRET.altar", title: "SECRET altar" },
    ],
    npcs: [{ id: "SECRET.murderer", name: "Butler", at: "hall" }],
    events: [{ id: "SECRET.lie", name: "SECRET lie", npc: "SECRET.murderer" }],
    pages: [{ event: "SECRET.lie", page: 1, then: [{ check: { skill: "侦查" } }] }],
  }),
);
const veiled = (game) => veil(program, viewOf(game), () => "file");

test("no id, file name or unseen place reaches a player", () => {
  const game = startGame(program);
  game.play({ do: "act", target: "SECRET.lie" });
  const view = viewOf(game);
  const before = [veiled(game), viewText(view, "en"), foundMap(game, view, []).places];
  game.play(act("SECRET.trap"));
  expect(JSON.stringify([before, veiled(game), transcript(game, "en")])).not.toMatch("SECRET");
  game.answer("pay 0");
  expect(viewOf(game).exits[0].to).toBe("SECRET altar");
});

test("a veiled view's commands and answers can be played", () => {
  const { command } = veiled(startGame(program)).location.actions[1];
  const steps = [{ ...command, choose: ["pay 0"], expect: "f1" }];
  expect(runWalkthrough(program, { name: "", steps }).failure).toBeUndefined();
});

test.each(["push", "accept"])(
  "a secret roll looks the same however it falls, after %s",
  (answer) => {
    const [success, ...others] = [10, 80, 100].map((roll) => {
      const game = startGame(program);
      game.play(act("listen"), { answers: [], forced: [roll, 10] });
      const resumed = loadGame(program, saveGame(game)).game;
      const asked = veiled(resumed);
      resumed.answer(answer);
      return [asked, veiled(resumed)];
    });
    expect(success.map(({ question }) => question)).toEqual([{ kind: "push" }, undefined]);
    expect(others).toEqual([success, success]);
  },
);

test("a walkthrough answers the push of a secret roll only where it failed", () => {
  const fault = (script) =>
    runWalkthrough(program, { name: "", steps: [{ ...act("listen"), ...script }] }).failure;
  expect(fault({ rolls: [10], expect: "lit" })).toBeUndefined();
  expect(fault({ rolls: [80, 80], choose: ["push"], expect: "f2" })).toBeUndefined();
  expect(fault({ rolls: [80], expect: { not: "f2" } })).toBeUndefined();

  const timeline = new Timeline(program);
  timeline.wishes = { percentile: 10 };
  timeline.play(act("listen"));
  timeline.answer("push");
  timeline.recompile(program);
  expect([timeline.stop, timeline.toWalkthrough("").steps]).toEqual([
    undefined,
    [{ ...act("listen"), rolls: [10] }],
  ]);
});
