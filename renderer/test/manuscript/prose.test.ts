import fc from "fast-check";
import { expect, test } from "vitest";
import { readMarkdown } from "../../src/features/manuscript/prose/read";
import { RICH } from "../../src/features/manuscript/prose/schema";
import { writeMarkdown } from "../../src/features/manuscript/prose/write";

const node =
  (type, attrs = null) =>
  (content) =>
    RICH.node(type, attrs, content);
const some = (part, maxLength = 3) => fc.array(part, { minLength: 1, maxLength });

const PIECES = [
  ..."灯门，。：a1*_#-+>|`~[]()!<&\\.",
  "1. ",
  "a b",
  "&amp;",
  "<b>",
  "{{pc}}",
  "---",
];
const words = some(fc.constantFrom(...PIECES), 5).map((pieces) => pieces.join("").trim());
const inline = fc.oneof(
  fc
    .tuple(words, fc.constantFrom([], [], ["strong"], ["em"], ["strong", "em"]))
    .map(([text, marks]) =>
      RICH.text(
        text,
        marks.map((name) => RICH.mark(name)),
      ),
    ),
  words.map((text) => RICH.text(text)),
  words.map((label) => RICH.node("link", { id: "loc.门 (1)", label })),
);
const paragraph = some(inline).map(node("paragraph"));
const pair = (part) => fc.tuple(part, part);
const block = fc.oneof(
  paragraph,
  some(inline).map(node("heading", { level: 3 })),
  some(paragraph, 2).map(node("quote")),
  some(paragraph.map(node("item"))).map(node("numbers")),
  some(pair(paragraph.map(node("table_cell"))).map(node("table_row"))).map(node("table")),
);

test("whatever is typed reads back as it was typed", () => {
  fc.assert(
    fc.property(block.map(node("doc")), (doc) => {
      const source = writeMarkdown(doc);
      expect(readMarkdown(source).toJSON(), source).toEqual(doc.toJSON());
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test("any text opens, and saving it changes nothing that it shows", () => {
  const source = some(fc.constantFrom(...PIECES, "\n", "\n\n", "  ", "- ", "```", "![](x)"), 30);
  fc.assert(
    fc.property(source, (pieces) => {
      const doc = readMarkdown(pieces.join(""));
      doc.check();
      expect(readMarkdown(writeMarkdown(doc)).textContent.replace(/\s/g, "")).toBe(
        doc.textContent.replace(/\s/g, ""),
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a paragraph that was not edited stays as its author wrote it", () => {
  const doc = readMarkdown("* __甲__\n* 乙\n\n丙");
  const edited = doc.copy(doc.content.replaceChild(1, node("paragraph")(RICH.text("丁"))));
  expect(writeMarkdown(edited)).toBe("* __甲__\n* 乙\n\n丁");
});
