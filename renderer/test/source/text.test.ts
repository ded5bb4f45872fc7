import { printJson } from "@casewright/engine/files";
import { expect, test } from "vitest";
import { ledger } from "../../../engine/test/conformance";
import { Outline } from "../../src/features/source/text/outline";
import { candidatesFor, mentionAt, sentenceAt } from "../../src/features/source/text/references";
import { mergeTyped, readTarget, valueFor, withValue } from "../../src/features/source/text/target";

const { scenario } = ledger;
const voice = { scenario, language: "zh" };
const record = { table: "items", index: 1 };

test("each target's text reads back as the same scenario, sharing what is equal", () => {
  for (const target of [{ table: "head" }, { table: "items" }, record]) {
    const text = printJson(valueFor(scenario, target));
    const after = withValue(scenario, target, readTarget(text, target));
    expect(after).toEqual(scenario);
    expect(after.items[1]).toBe(scenario.items[1]);
  }
});

test.each([
  [record, "[]", /inside \{ \}/],
  [record, '{\n"name": "a" // why\n}', /2:13: a comment/],
  [{ table: "items" }, "{}", /inside \[ \]/],
  [{ table: "head" }, '{"format": 99}', /format must be 1/],
  [{ table: "head" }, '{"format": 1, "items": []}', /items does not belong/],
])("text that the document cannot hold is refused", (target, text, cause) => {
  expect(() => readTarget(text, target)).toThrow(cause);
});

test("a finished draft keeps what changed elsewhere meanwhile", () => {
  const base = { id: "a", name: "甲" };
  const [typed, current] = [
    { ...base, takeable: true },
    { ...base, name: "乙" },
  ];
  const both = { id: "a", name: "乙", takeable: true };
  expect(mergeTyped(record, base, typed, current)).toEqual({ value: both, conflicts: 0 });
  const added = { id: "b", name: "丙" };
  expect(mergeTyped({ table: "items" }, [base], [typed], [current, added]).value).toEqual([
    both,
    added,
  ]);
});

test("an address is found in a table's text, or else the nearest thing to it", () => {
  const text = printJson([null, ...scenario.items]);
  const shown = (path) => {
    const { start, end } = new Outline(text, { table: "items" }).spanOf({ index: 2, path });
    return text.slice(start, end);
  };
  expect(shown(["actions", 2, "reveals", 0])).toBe('"fact.dock_time"');
  expect(shown(["keeper", "missing"])).toBe('"keeper"');
  expect(shown([])).toBe("{");
});

/** `|` is the caret. */
function at(marked) {
  const [text, offset] = [marked.replace("|", ""), marked.indexOf("|")];
  const spot = new Outline(text, { table: "items" }).spotAt(offset);
  const mention = mentionAt(text, offset, spot);
  const offered = mention && candidatesFor(voice, mention).map(({ insert }) => insert);
  return { spot, offered, replaced: mention && text.slice(mention.start, mention.end) };
}

test("what is offered follows the job that an id does there, in unfinished text too", () => {
  expect(at('[{}, {"actions": [{"reveals": ["|"').offered).toEqual(
    scenario.facts.map(({ id }) => id),
  );
  expect(at('[{"at": "loc|\n}]')).toMatchObject({
    replaced: "loc",
    offered: expect.arrayContaining(["loc.hall"]),
  });
  expect(at('[{"when": "item.led|ger:held"}]').replaced).toBe("item.ledger");
  expect(at('[{"when": "loc.hall:|"}]').offered).toEqual(["here", "visited"]);
  expect(at('[{"description": "过了{{hou|se}}分钟"}]')).toMatchObject({
    replaced: "house",
    offered: expect.arrayContaining(["house.minutes", "pc", "time"]),
  });
  expect(at('[{"description": "item.|"}]').offered).toBeUndefined();
});

test("the innermost condition is put into words", () => {
  const { spot } = at('[{"when": {"all": ["fact.dock_time", "loc.hall:vi|sited"]}}]');
  expect(sentenceAt(voice, spot)).toContain("门厅");
  expect(sentenceAt(voice, spot)).not.toContain(
    scenario.facts.find(({ id }) => id === "fact.dock_time").name,
  );
});
