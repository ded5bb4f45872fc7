import { mergeGitConflict, parseJson } from "@casewright/engine/files";
import { expect, test } from "vitest";

/** As git leaves it when each branch adds a room, and a door to it from the hall. */
const TWO_ROOMS = `[
  {
    "id": "hall",
    "exits": [
      {
<<<<<<< HEAD
        "to": "attic"
=======
        "to": "cellar"
>>>>>>> theirs
      }
    ]
  },
  {
<<<<<<< HEAD
    "id": "attic" // 我加的
=======
    "id": "cellar" // 她加的
>>>>>>> theirs
  }
]
`;

test.each(["\n", "\r\n"])("two branches that each add a room both keep it", (newline) => {
  const { text, conflicts } = mergeGitConflict(
    "locations.json",
    TWO_ROOMS.replaceAll("\n", newline),
  );
  const [hall, ...added] = parseJson(text);
  expect(conflicts).toEqual([]);
  expect(added.map(({ id }) => id).sort()).toEqual(["attic", "cellar"]);
  expect(hall.exits.map(({ to }) => to).sort()).toEqual(["attic", "cellar"]);
  expect(text).toContain("我加的");
  expect(text).toContain("她加的");
});

const conflict = (mine, theirs, base?) =>
  `<<<<<<< a\n${mine}\n${base ? `||||||| b\n${base}\n` : ""}=======\n${theirs}\n>>>>>>> c\n`;

test.each([
  ['"title": "甲"', '"title": "乙"'],
  ['"then": ["a"]', '"then": ["a", "b"]'],
  ['"exits": [{"to": "x", "via": "门"}]', '"exits": [{"to": "x", "via": "窗"}]'],
])("%s against %s is the author's to choose", (mine, theirs) => {
  const text = `[{"id": "hall",\n${conflict(mine, theirs)}}]`;
  const { conflicts } = mergeGitConflict("locations.json", text);
  expect(conflicts).toHaveLength(1);
  const chosen = mergeGitConflict("locations.json", text, new Map([[conflicts[0].key, "theirs"]]));
  expect(parseJson(chosen.text)).toEqual(parseJson(`[{"id": "hall", ${theirs}}]`));
});

test("the ancestor, where git wrote it, tells a deletion from an addition", () => {
  const text = conflict("[]", '[{"id": "a"}, {"id": "b"}]', '[{"id": "a"}]');
  expect(parseJson(mergeGitConflict("items.json", text).text)).toEqual([{ id: "b" }]);
});

test("the layout merges by location, and a side that cannot be read is left to the author", () => {
  const text = `{"locations": {\n${conflict('"a": {"x": 1}', '"b": {"x": 2}')}}}`;
  expect(Object.keys(parseJson(mergeGitConflict("layout.json", text).text).locations)).toEqual([
    "a",
    "b",
  ]);
  expect(mergeGitConflict("items.json", conflict("[", "[]"))).toBeUndefined();
});
