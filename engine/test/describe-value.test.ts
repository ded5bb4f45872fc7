import { TABLES } from "@casewright/schemas";
import { expect, test } from "vitest";
import { describeValue } from "../src/prose";
import { ledger } from "./conformance";

const voice = { scenario: ledger.scenario, language: "zh" };

test("any record reads in Chinese as names and sentences, with no id or key", () => {
  const records = TABLES.flatMap((table) => ledger.scenario[table] ?? []);
  for (const value of [...records, ledger.walkthrough]) {
    expect(describeValue(voice, undefined, value)).not.toMatch(
      /[a-z]: |(loc|item|npc|fact|sw|var)\.|true|null/,
    );
  }
});

test("a value of the wrong shape is still told", () => {
  expect(describeValue(voice, undefined, { then: 7, when: null, exits: [null] })).toContain("出口");
});
