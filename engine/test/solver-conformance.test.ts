import { describe, expect, test } from "vitest";
import { generated, generatedForParties, puzzles } from "./conformance";
import { plain, solveScenario } from "./solver-verdicts";

describe.each([...puzzles, ...generated])("$scenario.id", ({ scenario, answers }) => {
  const { win_chance: chance, ...rest } = answers;
  const expected = { ...rest, unreachable: rest.unreachable.toSorted() };

  test("has the right verdicts and chance", () => {
    const verdict = solveScenario(scenario);
    expect(plain(verdict)).toEqual(expected);
    expect(verdict.complete).toBe(true);
    expect(verdict.win_chance.low).toBeCloseTo(chance, 5);
    expect(verdict.win_chance.high).toBeCloseTo(chance, 5);
  });

  test("has them too when positions are not listed one by one", () => {
    const verdict = solveScenario(scenario, { mostPositions: 0 });
    expect(plain(verdict)).toEqual(expected);
    expect(verdict.win_chance.low).toBeLessThanOrEqual(chance + 1e-6);
    expect(verdict.win_chance.high).toBeGreaterThanOrEqual(chance - 1e-6);
  });
});

describe.each(generatedForParties.filter(({ answers }) => answers))(
  "$scenario.id, in format 2",
  ({ scenario, answers: { win_chance: chance, ...rest } }) => {
    test("has the right verdicts and chance", () => {
      const verdict = solveScenario(scenario, { seconds: 30 });
      expect(plain(verdict)).toEqual({ ...rest, unreachable: rest.unreachable.toSorted() });
      expect(verdict.complete).toBe(true);
      expect(verdict.win_chance.low).toBeCloseTo(chance, 3);
      expect(verdict.win_chance.high).toBeCloseTo(chance, 3);
    });
  },
);
