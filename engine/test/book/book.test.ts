import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { allTexts } from "../../src/analysis";
import { bookHtml, bookMarkdown, headingText, mapSvg, picturesOf, writeBook } from "../../src/book";
import { generated, ledger } from "../conformance";
import { everyText, scenarioOf } from "./scenario";

const NO_PICTURES = new Map();
const joined = (runs) => runs.map(({ text }) => text).join("");
const linesOf = ({ title, subtitles, blocks }) => [
  title,
  ...subtitles,
  ...blocks.flatMap((block) => {
    if (block.kind === "picture" || block.kind === "divider") return block.asset ?? [];
    if (block.kind === "heading") return headingText(block);
    if (typeof block.text === "string") return block.text;
    return (block.rows ? [block.head ?? [], ...block.rows].flat() : [block.text]).map(joined);
  }),
];
const textOf = (scenario, audience = "keeper") => linesOf(writeBook(scenario, audience)).join("\n");
const numbered = () => scenarioOf((name) => `<${name}>`);

describe("the keeper's book", () => {
  test("tells the ledger in sentences", () => {
    const lines = linesOf(writeBook(ledger.scenario, "keeper"));
    expect(lines).toEqual(
      expect.arrayContaining([
        "2. 书房",
        "检定：开锁检定（最低技能值 60）；2 分钟。",
        "阅读。前提：持有黑色账本。夹页上写着：三点，七号仓。得到线索【交易时间】。（得到了新线索时，理智 −5。）",
        "阶段 2：已勾选「女房东已警戒」。此时在门厅（1）。",
        "书房（2） › 黑色账本 › 阅读",
        "秘密：港口交易在凌晨三点",
        ".st 林晚-锁匠45hp11san65",
      ]),
    );
  });

  test("gives the clock as a time of day, in the scenario's language", () => {
    expect(textOf(numbered())).toContain("As soon as it is 20:30 or later:");
  });

  test("gives times past the first day with their day", () => {
    const scenario = numbered();
    const set = { variable: { id: "id.clock", set: 2220 } };
    const wait = { variable: { id: "id.clock", add: 1530 } };
    scenario.rules = [{ when: { clock: { id: "id.clock", gte: 1620 } }, then: [set, wait] }];
    expect(textOf(scenario)).toContain(
      "As soon as it is day 2, 22:00 or later: It is now day 3, 08:00. This takes 1 day 1 hour 30 minutes more.",
    );
  });

  test.each([
    [
      { not: { all: ["id.switch", { resource: { id: "hp", lte: 3 } }] } },
      "“<switch>” is not ticked, or HP is over 3",
    ],
    [
      { not: { any: [{ not: "id.switch" }, { clock: { id: "id.clock", gte: 60 } }] } },
      "“<switch>” is ticked, and it is before 20:00",
    ],
    [
      { all: ["a", "id.switch", "b", "c"] },
      "the player has the clues A, B and C, and “<switch>” is ticked",
    ],
    [
      { all: [{ any: ["a", { not: "b" }] }, "c"] },
      "the player has the clue C, and (the player has the clue A, or the player lacks the clue B)",
    ],
    [
      { not: { skill: { id: "Law", gte: 20, lt: 50 } } },
      "the Law skill is under 20, or the Law skill is 50 or more",
    ],
    [{ at_least: 2, of: ["a", "b", "c"] }, "the player has at least 2 of the clues A, B and C"],
    [{ not: { all: [] } }, "never"],
  ])("puts %j in plain words", (when, wording) => {
    const scenario = numbered();
    scenario.facts.push(...["a", "b", "c"].map((id) => ({ id, name: id.toUpperCase() })));
    scenario.rules = [{ when, then: ["a", "b", { say: "Say “go”.", who: "pc" }] }];
    expect(textOf(scenario)).toContain(
      `As soon as ${wording}: Clues: A and B. Investigator: “Say ‘go’.”`,
    );
  });

  test("holds every text that the author wrote, and no id", () => {
    const scenario = numbered();
    const text = textOf(scenario);
    for (const written of everyText(scenario)) expect(text).toContain(written);
    expect(text).not.toMatch(/id\.|\{\{/);
  });

  test("changes with every number and flag that affects play", () => {
    const scenario = numbered();
    const before = textOf(scenario);
    const unseen = [];
    const visit = (owner, path) => {
      for (const [key, value] of Object.entries(owner)) {
        if (typeof value === "object" && value) visit(value, `${path}.${key}`);
        else if (typeof value === "number" || typeof value === "boolean") {
          owner[key] = typeof value === "number" ? value + 7 : !value;
          if (textOf(structuredClone(scenario)) === before) unseen.push(`${path}.${key}`);
          owner[key] = value;
        }
      }
    };
    visit(scenario, "");
    // The last page is still the last.
    expect(unseen).toEqual([".format", ".pages.1.page"]);
  });

  test("is written for any scenario that plays, with every link leading to a heading", () => {
    for (const { scenario } of generated) {
      const book = writeBook(scenario, "keeper");
      const text = linesOf(book).join("\n");
      expect(text).not.toMatch(/undefined|\[object|not understood|无法识别|\{\{/);
      for (const written of allTexts(scenario)) {
        if (!written.text.includes("{{")) expect(text).toContain(written.text);
      }
      const page = bookHtml(book, NO_PICTURES);
      for (const [, anchor] of page.matchAll(/href="#(\w+)"/g)) {
        expect(page).toContain(`id="${anchor}"`);
      }
    }
  });

  test("cuts a map too big for a page into sheets that miss no place", () => {
    const locations = Array.from({ length: 300 }, (_, n) => ({ id: `l${n}`, title: `R${n}.` }));
    const places = locations.map(({ id }, n) => [id, { x: (n % 20) * 300, y: (n / 20) << 8 }]);
    const layout = { locations: Object.fromEntries(places) };
    const book = writeBook(
      { format: 1, id: "s", title: "S", start: "l0", locations, layout },
      "keeper",
    );
    const sheets = picturesOf(book).map(({ svg }) => svg);
    expect(sheets.length).toBeGreaterThan(2);
    for (const svg of sheets) expect(Number(/width="(\d+)"/.exec(svg)[1])).toBeLessThan(1700);
    expect(locations.filter(({ title }) => !sheets.join().includes(`>${title}<`))).toEqual([]);
  });
});

describe("for players", () => {
  const scenario = numbered();
  const named = (text) => everyText(scenario).filter((written) => text.includes(written));

  test("the handouts hold only what is known before play", () => {
    expect(named(textOf(scenario, "player")).sort()).toEqual([
      "<author>",
      "<carried>",
      "<intro>",
      "<investigator>",
      "<title>",
    ]);
  });

  test("the map leaves no gap where a place is hidden", () => {
    const withYardAt = (x) => {
      const locations = {
        "id.hall": { x: 0, y: 0 },
        "id.crypt": { x: 300, y: 0 },
        "id.yard": { x, y: 0 },
      };
      return mapSvg({ ...scenario, layout: { locations } }, "player");
    };
    expect(withYardAt(2000)).toBe(withYardAt(600));
  });

  test("the map has the start, its plain neighbours and what the author says players know", () => {
    const ids = ["hall", "yard", "well", "lair"];
    const drawn = (known) => {
      const locations = ids.map((id, n) => {
        return { id, title: id, known: known[id], exits: [{ to: ids[n + 1] ?? "hall", via: "" }] };
      });
      const svg = mapSvg({ title: "", start: "hall", locations }, "player");
      return ids.filter((id) => svg.includes(id));
    };
    expect(drawn({})).toEqual(["hall", "yard"]);
    expect(drawn({ yard: false, well: true })).toEqual(["hall", "well"]);
  });

  test("the map stops at every condition", () => {
    const onMap = (audience) =>
      named(
        mapSvg(scenario, audience).replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
      );
    expect(onMap("player").sort()).toEqual(["<door>", "<hall>", "<title>", "<yard>"]);
    expect(onMap("keeper")).toEqual(expect.arrayContaining(["<crypt>", "<hatch>", "<chute>"]));
    expect(mapSvg(scenario, "player")).not.toMatch(/<circle|"8 5"|"2 5"/);
  });
});

test("a draft still has a map", () => {
  const draft = { title: 3, locations: [null, { id: "a", title: 7, exits: [4, { to: "a" }] }] };
  expect(mapSvg(draft, "keeper")).not.toMatch(/NaN|undefined/);
  expect(mapSvg(draft, "player")).not.toMatch(/NaN|undefined/);
});

describe.each([
  '<script>alert(1)</script><img src=x onerror="x">',
  "**b** _i_ `c` ~~s~~ [l](http://e.test) ![p](x) &amp; a|b \\",
  "# h\n\n- li\n1. n\n> q\n---\n```\n    code\n===",
  "1) www.e.test a@e.test\u0000\u001b\ud800",
])("the text %j stays text", (text) => {
  const tagsOf = (markup) => [...new Set(markup.match(/<\/?[a-z][a-z0-9]*/gi))].sort();
  const [plain, odd] = [scenarioOf(() => "a\nb."), scenarioOf(() => text)];
  const markdown = (scenario) =>
    marked.parse(bookMarkdown(writeBook(scenario, "keeper"), NO_PICTURES));

  test("in Markdown", () => {
    const page = markdown(odd);
    expect(tagsOf(markdown(plain))).toEqual(
      expect.arrayContaining(tagsOf(page).filter((tag) => !/strong/.test(tag))),
    );
    const count = (markup) => markup.match(/<(h\d|li|td|pre|a|blockquote)\b/g).length;
    expect(count(page)).toBe(count(markdown(plain)));
    if (!text.includes("\n") && text.isWellFormed()) {
      expect(page.replaceAll("&#91;", "[").replaceAll("&#93;", "]")).toContain(
        marked.parseInline(text.replace(/[^a-z\d\s]/g, "\\$&")),
      );
    }
  });

  test("in the printable page and the map", () => {
    const html = (scenario) => bookHtml(writeBook(scenario, "keeper"), NO_PICTURES);
    for (const render of [html, (scenario) => mapSvg(scenario, "keeper")]) {
      expect(tagsOf(render(odd))).toEqual(tagsOf(render(plain)));
      expect(render(odd)).not.toMatch(/[^\P{Cc}\n]|\p{Cs}|onerror="/u);
    }
  });
});
