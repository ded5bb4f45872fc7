import { compile, runWalkthrough } from "@casewright/engine";
import { solve } from "@casewright/engine/solver";
import { describe, expect, test } from "vitest";
import { hardestOf } from "../src/solver/chance/strikes";
import { movesOnOffer } from "../src/solver/search/actors";
import { bruteForce } from "./brute-force";
import { countingClock, plain } from "./solver-verdicts";

const member = (id) => ({ id, name: id, hp: 2, san: 50 });

/** Three coats of putty seal the well, and its keeper must be out of the way first. */
const well = (changes = {}) => ({
  format: 2,
  id: "well",
  title: "Well",
  start: "yard",
  clock: "clock",
  time: 10,
  party: { min: 2, max: 3 },
  investigators: ["a", "b", "c"].map(member),
  variables: [
    { id: "clock", name: "Clock" },
    { id: "coats", name: "Coats", max: 3 },
  ],
  locations: [
    {
      id: "yard",
      title: "Yard",
      actions: [{ verb: "wait" }],
      exits: [{ to: "well", via: "stairs" }],
    },
    {
      id: "well",
      title: "Well",
      actions: [
        {
          verb: "seal",
          time: 20,
          need: ["keeper:down"],
          then: [{ variable: { id: "coats", add: 1 } }],
        },
      ],
      exits: [{ to: "yard", via: "stairs", need: ["keeper:down"] }],
    },
  ],
  npcs: [{ id: "keeper", name: "Keeper", at: "well", hp: 2, states: ["hostile"], ...changes }],
  endings: [
    { id: "sealed", title: "Sealed", win: true, when: { variable: { id: "coats", gte: 3 } } },
    { id: "flood", title: "Flood", when: { clock: { id: "clock", gte: 120 } } },
  ],
});

const unlisted = (program) =>
  solve(program, { now: countingClock(), mostPositions: 0, chance: false });

test("a fight with no way out and no time passing does not stick, since it can be fought out", () => {
  const verdict = unlisted(compile(well({ attacks: [{ name: "fist", skill: 40, damage: 1 }] })));
  expect(verdict.complete).toBe(true);
  expect(plain(verdict)).toMatchObject({ stuck: false, endings: { dead: true, insane: false } });
});

test("it does if no one can be hurt", () => {
  const program = compile(well({ armor: 9 }));
  const verdict = unlisted(program);
  expect(plain(verdict)).toEqual(bruteForce(program, 3000).answers);
  expect(verdict.stuck.found).toBe(true);
});

test("a pit sticks from the jump, though there is still something to pick up in it", () => {
  const scenario = well();
  scenario.locations[0].exits.push({ to: "pit", via: "jump" });
  scenario.locations.push({ id: "pit", title: "Pit" });
  scenario.items = [{ id: "coin", name: "Coin", takeable: true, at: "pit" }];
  const { walkthrough } = unlisted(compile(scenario)).stuck;
  expect(walkthrough.steps.at(-1)).toMatchObject({ do: "go", to: "pit" });
});

test("time runs out at the very step after which three coats no longer fit", () => {
  const { doomed } = unlisted(compile(well()));
  const program = compile(well());
  const truth = bruteForce(program, 3000);
  const kindAfter = (steps) =>
    truth.at(runWalkthrough(program, { ...doomed.walkthrough, steps }).game.state.values).kind;
  const { steps } = doomed.walkthrough;
  expect([steps.slice(0, -1), steps].map(kindAfter)).toEqual(["fine", "doomed"]);
  expect(doomed.cause).toBe("time");
});

test("a lock that asks for one who is not in the party is named as the cause", () => {
  const scenario = well();
  scenario.locations[0].exits[0].need = ["c"];
  expect(unlisted(compile(scenario)).causes).toMatchObject([
    { at: { path: ["exits", 0] }, missing: ["c"], behind: ["sealed", "well"] },
  ]);
  expect(unlisted(compile(scenario, ["a", "c"])).causes).toEqual([]);
});

describe("the sum of all sanity that can be lost", () => {
  /** Only the bounds have run when this is known. */
  function isMadnessRefuted(san, changes) {
    const scenario = { ...well(), clock_start: "14:00", ...changes };
    for (const investigator of scenario.investigators) investigator.san = san;
    scenario.endings[1].when.clock.gte = 1440;
    const told = [];
    const onFindings = ({ endings }) => told.push(endings.insane.reachable);
    solve(compile(scenario), { now: countingClock(), seconds: 0.3, chance: false, onFindings });
    return told[0] === false;
  }
  const rules = [{ daily: "23:00", then: [{ each: [{ sanity: "0/1d3" }] }] }];
  const sleeping = (need) => [
    { id: "yard", title: "Yard", actions: [{ verb: "sleep", need, then: [{ wait: "07:00" }] }] },
    well().locations[1],
  ];

  test("counts a night past the deadline only if some command can last until it", () => {
    const byNight = [{ hours: ["20:00", "05:00"] }];
    expect(isMadnessRefuted(4, { rules, locations: sleeping(byNight) })).toBe(true);
    expect(isMadnessRefuted(3, { rules, locations: sleeping(byNight) })).toBe(false);
    expect(isMadnessRefuted(6, { rules, locations: sleeping([]) })).toBe(false);
  });

  test("counts a shock only after a loss that is heavy enough for one", () => {
    const fright = (sanity) => [
      {
        when: { clock: { id: "clock", gte: 10 } },
        then: [{ sanity, shock: [{ resource: { san: -2 } }] }],
      },
    ];
    expect(isMadnessRefuted(6, { rules: fright("0/1d4") })).toBe(true);
    expect(isMadnessRefuted(6, { rules: fright("0/1d5") })).toBe(false);
  });
});

test.each([
  ["-2d6", "banish"],
  ["+1", "attack"],
])("in a fight, an action that changes the foe's HP by %s is weighed against fists", (hp, best) => {
  const actions = [{ verb: "banish", then: [{ resource: { who: "keeper", hp } }] }];
  const steps = [{ do: "go", to: "well" }];
  const { state } = runWalkthrough(compile(well({ actions })), { name: "down", steps }).game;
  expect(hardestOf(state, movesOnOffer(state)).label).toBe(best);
});

test("a story with no ending yet is not blamed on someone who never fights", () => {
  const keeper = { states: [], attacks: [{ name: "fist", skill: 50, damage: 2 }] };
  const endings = [{ id: "sealed", title: "Sealed", win: true }];
  const { stuck } = unlisted(compile({ ...well(keeper), endings }));
  expect(stuck).toMatchObject({ found: true, obstacles: [] });
});
