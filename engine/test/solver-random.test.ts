import { expect, test } from "vitest";
import { agreement } from "./solver-agreement";

test("the solver agrees with brute force on random scenarios", () => {
  const results = Array.from({ length: 120 }, (_, seed) => agreement(seed, 600)).filter(Boolean);
  expect(results.length).toBeGreaterThan(60);
  // A method that gives up agrees with anything.
  expect(results.filter(({ listed, unlisted }) => !listed || !unlisted)).toEqual([]);
  expect(results.filter(({ unlistedTraps }) => !unlistedTraps).length).toBeLessThan(
    results.length / 10,
  );
  for (const kind of ["stuck", "doomed", "luckless"]) {
    expect(new Set(results.map(({ answers }) => answers[kind]))).toEqual(new Set([true, false]));
  }
  expect(new Set(results.map(({ cause }) => cause))).toEqual(new Set(["trap", "time", undefined]));
});

test("and on those with a party, fights and days", () => {
  const results = Array.from({ length: 20 }, (_, seed) => agreement(seed + 1, 100, 2)).filter(
    Boolean,
  );
  expect(results.length).toBeGreaterThan(3);
  expect(results.filter(({ listed, unlisted }) => !listed || !unlisted)).toEqual([]);
});

test.for([101_763, 102_236])("the chance counts what befalls a game as it begins (%i)", (seed) => {
  expect(agreement(seed, 300)).toMatchObject({ listed: true });
});

test("a complete verdict assumes no answer to a question that cannot come up", () => {
  expect(agreement(100_479, 300)).toMatchObject({ listed: true, unlisted: true });
});
