import { checkScenario, hasErrors } from "@casewright/engine/analysis";
import { parseJson, printJson } from "@casewright/engine/files";
import { expect, test } from "vitest";
import records from "../../schemas/test/fixtures/records.json";
import { ledger } from "./conformance";

test.each(Object.entries(records))("a %s is written back as it stands", (_, record) => {
  const written = JSON.stringify(record, null, 2);
  const rewritten = printJson(parseJson(written));
  expect(JSON.stringify(JSON.parse(rewritten), null, 2)).toBe(written);
});

test("the example records work together, as they stand, in one scenario", () => {
  const { locations, items, rules, beats, switches, variables, pages } = ledger.scenario;
  const all = [locations, items, rules, beats, switches, variables, pages].flat();
  for (const name of ["Location", "Item", "Rule", "Beat", "Switch", "Variable", "Page"]) {
    expect(all).toContainEqual(records[name]);
  }
  expect(hasErrors(checkScenario(ledger.scenario))).toBe(false);
});
