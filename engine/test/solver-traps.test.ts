import { plainText } from "@casewright/engine/prose";
import { remarksOn } from "@casewright/engine/remarks";
import { describe, expect, test } from "vitest";
import { solveScenario } from "./solver-verdicts";

const clock = (bounds) => ({ clock: { id: "clock", ...bounds } });
const said = (scenario, verdict, language = "en") =>
  remarksOn({ scenario, language }, verdict).map(({ headline }) => plainText(headline));

const ferry = ({ need = [], then = [], tunnel = {}, ...more } = {}) => ({
  format: 1,
  id: "ferry",
  title: "Ferry",
  start: "quay",
  clock: "clock",
  time: 1,
  investigators: [{ id: "a", name: "A", hp: 10, san: 60 }],
  variables: [{ id: "clock", name: "Clock" }],
  switches: [{ id: "flooded", name: "Flooded" }],
  items: [{ id: "lamp", name: "Lamp", at: "quay", takeable: true }],
  locations: [
    {
      id: "quay",
      title: "Quay",
      actions: [{ verb: "wait", time: 20 }],
      exits: [{ to: "island", via: "ferry", time: 60, need: [clock({ lt: 60 }), ...need], then }],
    },
    {
      id: "island",
      title: "Island",
      actions: [{ verb: "wait", time: 20 }],
      exits: [{ to: "cave", via: "tunnel", need: ["lamp:held", { not: "flooded" }], ...tunnel }],
    },
    { id: "cave", title: "Cave" },
  ],
  endings: [
    { id: "won", title: "Won", win: true, when: "cave:here" },
    { id: "late", title: "Late", when: clock({ gte: 300 }) },
  ],
  ...more,
});

describe.each([{}, { mostPositions: 0 }])("with the options %o", (options) => {
  const solved = (changes) => solveScenario(ferry(changes), options);
  const need = ["lamp:held"];

  test("a slow step with no way back is a trap, though it passes a time that matters", () => {
    const verdict = solved();
    expect(verdict.doomed).toMatchObject({ cause: "trap", left_behind: ["lamp"] });
    expect(verdict).toMatchObject({ all_traps: true, traps: [{ at: { path: ["exits", 0] } }] });
    expect(said(ferry(), verdict)[0]).toMatch(/^After going by “ferry” to Island without Lamp/);
  });

  test("missing the ferry is none", () => {
    expect(solved({ need }).doomed).toMatchObject({ cause: "time", trap_free: true });
  });

  test("nor is what a rule does at some hour", () => {
    const rules = [{ when: clock({ gte: 100 }), then: ["flooded"] }];
    expect(solved({ need, rules }).doomed).toMatchObject({ cause: "time", trap_free: true });
  });

  test("nor is a wound that leaves too little HP", () => {
    const tunnel = { then: [{ resource: { hp: -6 } }] };
    const verdict = solveScenario(ferry({ need, tunnel, then: [{ resource: { hp: "-1d6" } }] }));
    expect(verdict.doomed).toMatchObject({ cause: "time", trap_free: true });
  });

  test.each([
    ["time", { variable: { id: "clock", add: 290 } }],
    ["HP", { resource: { hp: -10 } }],
  ])("a way on that costs more %s than anyone ever has is a trap", (_, cost) => {
    const scenario = ferry({ need });
    scenario.locations[0].exits.push({ to: "marsh", via: "causeway" });
    scenario.locations.push(
      { id: "marsh", title: "Marsh", exits: [{ to: "reeds", via: "wade", then: [cost] }] },
      { id: "reeds", title: "Reeds", exits: [{ to: "far", via: "wade", time: 20 }] },
      { id: "far", title: "Far", exits: [{ to: "cave", via: "hole" }] },
    );
    const { doomed, traps } = solveScenario(scenario);
    expect(doomed.cause).toBe("trap");
    expect(traps.map(({ walkthrough }) => walkthrough.steps.at(-1).to)).toEqual(["marsh"]);
  });
});

describe("a question with no clue", () => {
  const safe = (ask, need = []) => ({
    ...ferry(),
    clock: undefined,
    locations: [
      {
        id: "quay",
        title: "Quay",
        actions: [
          {
            verb: "open",
            need,
            then: [{ ask: "Code?", answers: ["739154"], then: [{ end: "won" }], ...ask }],
          },
        ],
      },
    ],
    endings: [{ id: "won", title: "Won", win: true }],
  });

  test("is assumed, and the line that sums the verdict up says so", () => {
    const verdict = solveScenario(safe());
    expect(verdict.assumes).toEqual(["Code?"]);
    expect(said(safe(), verdict)[0]).toMatch(/^Proved.*know the answer to “Code\?”$/);
    expect(said(safe(), verdict, "zh")[0]).toContain("前提是玩家答得出“Code?”");
  });

  test("is not if it has one, or is never asked", () => {
    expect(solveScenario(safe({ clue: "lamp:held" })).assumes).toEqual([]);
    expect(solveScenario(safe({ clue: "a" })).assumes).toEqual([]);
    expect(solveScenario(safe({}, ["flooded"])).assumes).toEqual([]);
  });
});

test("a fault in the solver is not taken for a spent budget", () => {
  let looks = 0;
  const now = () => {
    if (++looks === 12) throw new RangeError("a bug");
    return 0;
  };
  expect(() => solveScenario(ferry(), { now })).toThrow("a bug");
});

test("calls nested deeper than the language's stack are solved", () => {
  const procedures = Array.from({ length: 20_000 }, (_, n) => ({
    id: `p${n}`,
    name: `p${n}`,
    then: [n === 0 ? { resource: { hp: -1 } } : { call: `p${n - 1}` }],
  }));
  const scenario = ferry({ then: [{ call: "p19999" }], procedures });
  const verdict = solveScenario(scenario, { mostPositions: 0, seconds: 0.3 });
  expect(verdict.endings.won.reachable).toBe(true);
});
