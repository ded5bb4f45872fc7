import { compile } from "@casewright/engine";
import { solve, solveChance } from "@casewright/engine/solver";
import { expect, test } from "vitest";
import { drawFrom } from "../../bench/make-story";
import { countingClock } from "./solver-verdicts";

/** A beast bars the way out. There may be a knife, a bandage, a fall on the way and a way to flee. */
function lair(seed) {
  const { int, pick, odds } = drawFrom(seed);
  const maybe = (one) => (odds(50) ? [one] : []);
  const bandage = { verb: "bind", skill: "急救", resource: { hp: 2 } };
  const knife = { id: "knife", name: "Knife", takeable: true, at: "yard" };
  const claw = { name: "claw", skill: int(30, 70), damage: pick(1, "1d2") };
  return {
    format: 2,
    id: "lair",
    title: "Lair",
    start: "yard",
    investigators: [{ id: "a", name: "A", hp: int(2, 3), san: 50, skills: { 斗殴: 50, 急救: 60 } }],
    locations: [
      {
        id: "yard",
        title: "Yard",
        actions: maybe(bandage),
        exits: [{ to: "lair", via: "pit", then: maybe({ resource: { hp: "-1d2+1" } }) }],
      },
      {
        id: "lair",
        title: "Lair",
        exits: [
          { to: "out", via: "door", need: ["beast:down"] },
          ...maybe({ to: "yard", via: "rope" }),
        ],
      },
      { id: "out", title: "Out" },
    ],
    items: maybe({ ...knife, weapon: { skill: "斗殴", damage: 3 } }),
    npcs: [
      {
        id: "beast",
        name: "Beast",
        at: "lair",
        hp: int(2, 3),
        states: ["hostile"],
        attacks: [claw],
      },
    ],
    endings: [{ id: "free", title: "Free", win: true, when: "out:here" }],
  };
}

test("a fight that every win takes bounds the chance from above, and never too far", () => {
  const results = Array.from({ length: 24 }, (_, seed) => {
    const program = compile(lair(seed));
    const bounds = solveChance(program, { now: countingClock(), mostPositions: 0, seconds: 1 });
    // Brute force is too slow on fights, and the listing is held against it elsewhere.
    const listed = solve(program, { now: () => 0, chance: false }).win_chance;
    expect(listed.low).toBe(listed.high);
    return { seed, ...bounds, right: listed.low };
  });
  expect(
    results.filter(({ low, high, right }) => low > right + 1e-5 || high < right - 1e-5),
  ).toEqual([]);
  const exact = results.filter(({ high, right }) => right < 0.9 && high < right + 1e-3);
  expect(exact.length).toBeGreaterThan(6);
});
