import { faultText, parseJson } from "@casewright/engine/files";
import { LIMITS } from "@casewright/schemas";
import fc from "fast-check";
import { expect, test } from "vitest";

function refusal(text, language = "en") {
  try {
    parseJson(text, "a.json");
  } catch (error) {
    return faultText(error.data, language);
  }
  return "accepted";
}

test("comments, trailing commas and CRLF read as clean JSON does", () => {
  const text =
    '// 开头\r\n{"a": [1, 2,], /* x: [ */ "url": "http://x/*y*/", "b": "他说：“好”，",\r\n}';
  expect(parseJson(text)).toEqual({ a: [1, 2], url: "http://x/*y*/", b: "他说：“好”，" });
});

test("both parsers give what JSON.parse gives", () => {
  const property = fc.property(fc.json({ stringUnit: "binary" }), (text) => {
    expect(parseJson(text)).toEqual(JSON.parse(text));
    expect(parseJson(`${text} // slow path`)).toEqual(JSON.parse(text));
  });
  fc.assert(property, { seed: 1 });
});

test("__proto__ is a field like any other", () => {
  const value = parseJson('{"__proto__": {"x": 1},}');
  expect(Object.keys(value)).toEqual(["__proto__"]);
  expect(value.x).toBeUndefined();
});

test.each([
  ['{\n"a": 1，\n"b": 2}', "a.json:2:7: full-width ，"],
  ['{\n"a": "x"，"b": 2}', "a.json:2:9: full-width ，"],
  ['{"a"：1}', "1:5: full-width ："],
  ["{\n“a”: 1}", "2:1: full-width “"],
  ['{"a": "门厅”,\n"b": 1}', "1:10: full-width ”"],
  ['{"a": "门厅”, "b": 1}', "1:10: full-width ”"],
  ['{"a": １}', "full-width １"],
  ['{\n\u3000"a": 1}', "2:1: a full-width or special space"],
  ['{"a": 1\n"b": 2}', "2:1: a comma is missing"],
  ['{"a": "x\ny"}', "1:7: this text is not closed"],
  ['{"a": "C:\\new\\x"}', "backslash"],
  ["{'a': 1}", "double quotes"],
  ['{"a": [1', "closing bracket"],
  ['{"a": 1, "a": 2}', '1:10: the field "a" is given twice'],
  ["[\n<<<<<<< HEAD\n1\n=======\n2\n>>>>>>> other\n]", "2:1: a merge left conflict markers"],
  ["```json\n{}\n```", "1:1: this is a Markdown code fence"],
  [" \n", "the file is empty"],
])("%j is refused with its place and cause", (text, message) => {
  expect(refusal(text)).toContain(message);
  expect(refusal(text, "zh")).toMatch(/^a\.json:\d+:\d+: .*\p{Script=Han}/u);
});

test("nesting and the number of values are limited", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(refusal(nested(LIMITS.nesting))).toBe("accepted");
  expect(refusal(nested(LIMITS.nesting + 1))).toContain("nested deeper");
  expect(refusal("[".repeat(1e6))).toContain("nested deeper");
  expect(refusal(`[${"0,".repeat(LIMITS.jsonValues)}0]`)).toContain("more values");
});
