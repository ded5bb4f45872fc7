import { marked } from "marked";
import { expect, test } from "vitest";
import { allTexts } from "../../src/analysis";
import { bookHtml, bookMarkdown, contentsOf, headingText, writeBook } from "../../src/book";
import { parseStatBlock } from "../../src/sheet";
import { generatedForParties, saltWell } from "../conformance";
import { partySample } from "../sample";
import { scenarioOf } from "./scenario";

const plain = (runs) => runs.map(({ text }) => text).join("");
const linesOf = ({ blocks }) =>
  blocks.flatMap((block) => {
    if (block.kind === "heading") return headingText(block);
    if (block.rows) return block.rows.map((row) => row.map(plain).join(" | "));
    return Array.isArray(block.text) ? plain(block.text) : [];
  });
const numbered = (more = {}) => ({ ...scenarioOf((name) => `<${name}>`), ...more });
const book = writeBook(partySample, "keeper");

test("a party's module has its facts, days, regions, stat blocks and rewards in words", () => {
  expect(linesOf(book)).toEqual(
    expect.arrayContaining([
      "人数 | 3–4 人",
      "第二天 23:00 | 结局：出蛾。",
      "06:00–22:00 | 可以前往得意楼茶馆（5）。",
      "与镇上的街巷各处相通。",
      "出口：草帘 → 费家（9）。",
      "读信（不花时间；限一次）。得到线索【邵蕴华的来信】，把资料 1 交给玩家。",
      expect.stringMatching(/^等中午的班轮。.*时间在第二天 06:00 到第二天 12:00 之间/),
      expect.stringMatching(/^时间 \| 起初为 15:00。/),
      "包铁短棍 50% (25/10)，伤害 1D6+DB",
      "奖励：每人失去 1D10 点理智。",
    ]),
  );
});

test("a stat block reads back as the person's figures", () => {
  const { name, hp, armor, sanity, skills } = partySample.npcs.find(({ id }) => id === "npc.moth");
  const from = book.blocks.findIndex(({ subject, text }) => subject === "person" && text === name);
  const blocks = book.blocks.slice(
    from,
    book.blocks.findIndex(({ kind }, at) => at > from && kind === "heading"),
  );
  const printed = linesOf({ blocks: blocks.filter(({ tone }) => tone === "stats") }).join("\n");
  expect(parseStatBlock(printed, "zh").fields).toMatchObject({ hp, armor, sanity, skills });
});

test("each handout and each investigator has a page to itself", () => {
  const apart = book.blocks.filter(
    ({ subject }) => subject === "handout" || subject === "investigator",
  );
  expect(apart.length).toBe(
    partySample.investigators.length + partySample.facts.filter(({ handout }) => handout).length,
  );
  for (const heading of apart) {
    const before = book.blocks[book.blocks.indexOf(heading) - 1];
    expect(heading.newPage || (before.level === 1 && before.newPage)).toBe(true);
  }
});

test("the pages that a keeper hands out hold none of the keeper's notes", () => {
  const { notes } = partySample.investigators[0].keeper;
  const lines = linesOf(book);
  const pages = lines.indexOf("调查员");
  expect(lines.slice(0, pages).join()).toContain(notes);
  expect(lines.slice(pages).join()).not.toContain(notes);
});

test("any party's scenario has a book, with every text, no id and no link that leads nowhere", () => {
  for (const { scenario } of [saltWell, ...generatedForParties]) {
    const written = writeBook(scenario, "keeper");
    const text = linesOf(written).join("\n");
    expect(text).not.toMatch(/undefined|\[object|not understood|无法识别|\{\{|\bpc[:：]/);
    const missing = allTexts(scenario)
      .filter(({ at }) => at.table !== "head" && at.path.at(-1) !== "notes")
      .flatMap((field) => field.text.split("\n"))
      .filter((line) => !/\{\{|“/.test(line) && !text.includes(line));
    expect(missing).toEqual([]);
    const anchors = new Set(written.blocks.map(({ anchor }) => anchor));
    for (const [, link] of JSON.stringify(written).matchAll(/"link":"(\w+)"/g))
      expect(anchors).toContain(link);
  }
});

test("chapters stand where the author put them, and what they list follows them", () => {
  const chapters = [
    { id: "a", title: "Truth", before: "id.hall" },
    { id: "b", title: "Act 1", before: "id.hall" },
    { id: "c", title: "Act 2", before: "id.crypt" },
    { id: "d", title: "Finale", lists: "endings" },
    { id: "e", title: "Afterword" },
  ];
  const order = [
    "Truth",
    "The opening",
    "Act 1",
    "1. <hall>",
    "2. <yard>",
    "Act 2",
    "3. <crypt>",
    "Finale",
    "<ending>",
    "Afterword",
    "Clues",
  ];
  const listed = contentsOf(writeBook(numbered({ chapters }), "keeper")).map(headingText);
  expect(listed.filter((title) => [...order, "Endings", "Locations"].includes(title))).toEqual(
    order,
  );
});

test("a chapter keeps its formatting in HTML and Markdown, and loads nothing from outside", () => {
  const text = [
    "# Part",
    "**bold** *slant* ~~gone~~ `code` [upstairs](#id.yard) [site](https://e.test) <img src=x> ![far](https://e.test/a.png)",
    "3. three\n   - inner\n4. four",
    "> quoted",
    "| a | b |\n|---|---|\n| 1 | **2** |",
    "---",
  ].join("\n\n");
  const written = writeBook(numbered({ chapters: [{ id: "c", title: "C", text }] }), "keeper");
  const html = bookHtml(written, new Map());
  for (const page of [html, marked.parse(bookMarkdown(written, new Map()))]) {
    expect(page).toMatch(
      /<h4.*Part<.*>bold<\/(b|strong)>.*<em>slant<.*<s>gone<.*<code>code<.*href="#s\d+">(<b>)?upstairs.*site \(https:/s,
    );
    expect(page).toMatch(
      /(start|number)="3".*three.*inner.*four.*quoted<.*<th>a<.*>2<\/(b|strong)>.*<hr>/s,
    );
    expect(page).not.toMatch(/<img|href="http/);
  }
});

test("the machinery can be left out where there are notes, or everywhere", () => {
  const found = (machinery) => {
    const text = linesOf(writeBook(numbered({ machinery }), "keeper")).join("\n");
    return [
      "<hall notes>",
      "<night>",
      "<page notes>",
      "<pushed>",
      "<riddle>",
      "<sift>",
      "<switch>",
    ].filter((word) => text.includes(word));
  };
  expect(found("unsaid")).toEqual([
    "<hall notes>",
    "<night>",
    "<page notes>",
    "<sift>",
    "<switch>",
  ]);
  expect(found("none")).toEqual(["<hall notes>", "<night>", "<page notes>"]);
});
