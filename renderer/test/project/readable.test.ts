import { expect, test } from "vitest";
import { ledger } from "../../../engine/test/conformance";
import { readable } from "../../src/project/versions/readable";

test("a compared value reads as names and sentences, whatever its shape", () => {
  const voice = { scenario: ledger.scenario, language: "zh" };
  const text = readable(voice, "exits", [{ to: "loc.study", need: ["item.ledger:held"] }]);
  expect(text).toMatch(/^• .*书房\n {2}条件: .*黑色账本/);
  expect(text).not.toMatch(/loc\.|item\./);
  expect(readable(voice, undefined, { then: 7, when: null, exits: [null] })).toContain("出口");
});
