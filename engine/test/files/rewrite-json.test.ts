import { parseJson, rewriteJson } from "@casewright/engine/files";
import fc from "fast-check";
import { produce } from "immer";
import { expect, test } from "vitest";

const rewrite = (text, recipe) => {
  const before = parseJson(text);
  return rewriteJson(
    text,
    before,
    produce(before, (draft) => void recipe(draft)),
  );
};

const HAND_WRITTEN = `// 一楼
[ // 按进门的顺序
    // 起点
    { "id": "hall", "title": "门厅", "contents": ["a", "b"] }, // 别改编号

    /* 上锁的 */
    {
        "id": "study",
        "title": "书房", // 暂名
    },
    // 还差厨房
]
`;

test("a changed value is all that changes, but for a trailing comma", () => {
  expect(rewrite(HAND_WRITTEN, (list) => (list[0].title = "前厅"))).toBe(
    HAND_WRITTEN.replace("门厅", "前厅").replace("},\n    // 还差", "}\n    // 还差"),
  );
});

test("comments follow their records through reordering, a new id and additions", () => {
  const text = rewrite(HAND_WRITTEN, (list) => {
    list[0].contents.unshift("c");
    list[1].image = "x.png";
    list.reverse();
    list.push({ id: "kitchen" });
  });
  expect(text).toBe(`// 一楼
[ // 按进门的顺序

    /* 上锁的 */
    {
        "id": "study",
        "title": "书房", // 暂名
        "image": "x.png"
    },
    // 起点
    { "id": "hall", "title": "门厅", "contents": ["c", "a", "b"] }, // 别改编号
    {
        "id": "kitchen"
    }
    // 还差厨房
]
`);
  expect(rewrite(HAND_WRITTEN, (list) => (list[1].id = "den"))).toMatch(/上锁的 \*\/\n.*\n.*"den"/);
});

test("a deleted record takes only its own comments", () => {
  const text = rewrite(HAND_WRITTEN, (list) => list.shift());
  expect(text.match(/(?<=\/[/*] )\S+/g)).toEqual([
    "一楼",
    "按进门的顺序",
    "上锁的",
    "暂名",
    "还差厨房",
  ]);
});

test("indentation and line endings stay, and one long line becomes readable", () => {
  const add = (value) => (value.b = 2);
  expect(rewrite('{\r\n\t"a": 1\r\n}\r\n', add)).toBe('{\r\n\t"a": 1,\r\n\t"b": 2\r\n}\r\n');
  expect(rewrite('{"a":1}', add)).toBe('{\n  "a": 1,\n  "b": 2\n}\n');
});

test("wherever comments stand, the new text holds the new value", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, null, "a", "//,"),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom("id", "b", "__proto__"), tie("value"), {
        noNullPrototype: true,
      }),
    ),
  }));
  const gaps = fc.array(fc.constantFrom("", " ", "\n  ", "// c, ]\n", " /* c,\n */", "/**/"), {
    minLength: 1,
  });
  const property = fc.property(fc.array(value), fc.array(value), gaps, (before, extra, between) => {
    const tokens = JSON.stringify(before).match(/"[^"]*"|\w+|./g);
    const text = tokens.map((token, index) => token + between[index % between.length]).join("");
    for (const after of [extra, [...extra, ...before.toReversed()], before.slice(1)]) {
      expect(JSON.parse(JSON.stringify(parseJson(rewriteJson(text, before, after))))).toEqual(
        JSON.parse(JSON.stringify(after)),
      );
    }
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});
