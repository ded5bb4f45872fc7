import { compile } from "@casewright/engine";
import { applyCure, findCures } from "@casewright/engine/cures";
import { plainText } from "@casewright/engine/prose";
import { remarksOn } from "@casewright/engine/remarks";
import { produce } from "immer";
import { expect, test } from "vitest";
import { makeMystery } from "../../bench/make-mystery.mjs";
import { countingClock, solveScenario } from "./solver-verdicts";

function mended(scenario) {
  const verdict = solveScenario(scenario);
  const cures = findCures(compile(scenario), verdict, { now: countingClock(), seconds: 100 });
  const remarks = remarksOn({ scenario, language: "en" }, verdict, cures);
  const after = (cure) => produce({ scenario }, (draft) => applyCure(draft, cure)).scenario;
  return { verdict, cures, remarks, after };
}

const cellar = (changes = {}) => ({
  format: 1,
  id: "cellar",
  title: "Cellar",
  language: "en",
  start: "hall",
  investigators: [{ id: "a", name: "A", hp: 10, san: 60, skills: { 侦查: 50 } }],
  facts: [{ id: "code", name: "Code" }],
  items: [
    { id: "lamp", name: "Lamp", at: "hall", takeable: true },
    { id: "rope", name: "Rope", at: "hall", takeable: true },
  ],
  locations: [
    {
      id: "hall",
      title: "Hall",
      actions: [{ verb: "search", skill: "侦查", reveals: ["code"] }],
      exits: [{ to: "pit", via: "shaft", need: ["code"] }],
    },
    { id: "pit", title: "Pit", exits: [{ to: "ledge", via: "tunnel", need: ["lamp:held"] }] },
    { id: "ledge", title: "Ledge", exits: [{ to: "out", via: "cliff", need: ["rope:held"] }] },
    { id: "out", title: "Out" },
  ],
  endings: [{ id: "won", title: "Won", win: true, when: "out:here" }],
  ...changes,
});

test("each trap has its own cures, and a need takes in all that can be left behind", () => {
  const { remarks, cures, after } = mended(cellar());
  const offered = remarks.flatMap(({ at, kind, cures }) =>
    cures ? [[at?.path[0] ?? kind, cures.map((cure) => cure.kind)]] : [],
  );
  expect(Object.fromEntries(offered)).toEqual({
    actions: ["retry", "second_source"],
    exits: ["need"],
    luck: ["second_source"],
  });
  const cured = after(cures.find(({ kind }) => kind === "need"));
  expect(cured.locations[0].exits[0].need).toEqual(["code", "lamp:held", "rope:held"]);
  expect(solveScenario(cured).traps.map(({ at }) => at.path)).toEqual([["actions", 0]]);
});

test("a way back is offered only where it leads to no further trap", () => {
  const scenario = cellar();
  scenario.locations[2].exits[0].need = [];
  const { cures, after } = mended(scenario);
  const cure = cures.find(({ kind }) => kind === "way_back");
  expect(cure.label.en).toBe("Add a way back from Pit");
  expect(after(cure).locations[1].exits.at(-1)).toEqual({ to: "hall", via: "shaft" });
});

test("a retry that does not help is not offered", () => {
  const scenario = cellar({ switches: [{ id: "burnt", name: "Burnt" }] });
  Object.assign(scenario.locations[0].actions[0], { need: [{ not: "burnt" }], else: ["burnt"] });
  const { verdict, cures } = mended(scenario);
  expect(verdict.traps.map(({ at }) => at.path[0])).toContain("actions");
  expect(cures.map(({ kind }) => kind)).toEqual(["need", "second_source"]);
});

test("one sealed key is one finding, with all that lies behind it", () => {
  const scenario = makeMystery(12, "none", { clutter: false });
  scenario.items.find(({ id }) => id === "item.w0.box").actions[0].need = ["item.w0.key:held"];
  const { verdict, remarks, cures, after } = mended(scenario);
  expect(verdict.causes).toMatchObject([{ at: { table: "items" }, missing: ["item.w0.key:held"] }]);
  expect(verdict.causes[0].behind.toSorted()).toEqual(["end.dawn", ...verdict.unreachable].sort());
  expect(remarks.map(({ kind }) => kind)).toEqual(["cause"]);
  expect(plainText(remarks[0].headline)).toMatch(/never be, which shuts away the ending 天亮了/);
  expect(remarks[0].folded).toHaveLength(verdict.unreachable.length + 2);
  expect(solveScenario(after(cures[0]))).toMatchObject({ unreachable: [], traps: [] });
});
