import { checkScenario, hasErrors } from "@casewright/engine/analysis";
import { formatOf } from "@casewright/engine/format";
import { compile, partyIn } from "@casewright/engine/program";
import { conditionSchemas, effectSchemas } from "@casewright/schemas";
import { expect, test } from "vitest";
import { bruteForce } from "./brute-force";
import { generatedForParties } from "./conformance";
import { randomScenario } from "./random-scenario";

test("brute force gives a party the verdicts that were computed elsewhere", () => {
  let compared = 0;
  for (const { scenario, walkthrough, answers } of generatedForParties) {
    const truth = answers && bruteForce(compile(scenario, partyIn(walkthrough)), 40);
    if (!truth) continue;
    const { win_chance, ...plain } = answers;
    expect(truth.answers, scenario.id).toEqual(plain);
    if (truth.settled) expect(truth.chance, scenario.id).toBeCloseTo(win_chance, 4);
    compared++;
  }
  expect(compared).toBeGreaterThan(5);
});

test("random scenarios have no errors, are of the format asked for, and use every form", () => {
  const scenarios = Array.from({ length: 120 }, (_, seed) => randomScenario(seed, 1 + (seed % 2)));
  for (const scenario of scenarios) {
    const errors = checkScenario(scenario).filter((problem) => hasErrors([problem]));
    expect(errors, scenario.id).toEqual([]);
    expect(formatOf(scenario), scenario.id).toBe(scenario.format);
  }
  const text = JSON.stringify(scenarios);
  const forms = Object.keys({ ...conditionSchemas, ...effectSchemas });
  const fields =
    "by against on daily travel closed refusal_when weapon attacks impale armor mp".split(" ");
  expect([...forms, ...fields].filter((key) => !text.includes(`"${key}":`))).toEqual([
    "mark",
    "show",
  ]);
});
