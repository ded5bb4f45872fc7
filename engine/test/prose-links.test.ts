import { assetsNamed, checkScenario } from "@casewright/engine/analysis";
import { deleteRecord, renameId, renameRecord } from "@casewright/engine/edit";
import {
  escapeMarkdown,
  linkTo,
  markdown,
  quotedIn,
  quoteOf,
  readingOrder,
} from "@casewright/engine/markdown";
import { playerScenario } from "@casewright/engine/publish";
import fc from "fast-check";
import { produce } from "immer";
import { expect, test } from "vitest";

const project = {
  scenario: {
    format: 1,
    id: "a",
    title: "宅",
    start: "hall",
    investigators: [{ id: "i", name: "林", hp: 9, san: 50 }],
    locations: [
      { id: "study", title: "书房" },
      { id: "hall", title: "门厅", keeper: { notes: "通向[楼上](#study)。" } },
    ],
    chapters: [
      { id: "end", title: "后记" },
      {
        id: "truth",
        title: "真相",
        before: "study",
        text: "凶手在[书房](#study)。![图](assets/a%20b.png)",
      },
    ],
    review: [{ kind: "scene", record: "study", heading: "一、书房" }],
  },
  walkthroughs: {},
};
const after = (change) => produce(project, (draft) => void change(draft)).scenario;
const STUDY = { table: "locations", index: 0 };
const titles = (scenario) =>
  readingOrder(scenario).map(({ table, index }) => scenario[table][index].title);

test("chapters stand among the locations, cause no error, and reach no player", () => {
  expect(titles(project.scenario)).toEqual(["真相", "书房", "门厅", "后记"]);
  expect(checkScenario(project.scenario).filter(({ severity }) => severity === "error")).toEqual(
    [],
  );
  expect([...assetsNamed(project.scenario)]).toEqual(["a b.png"]);
  expect(JSON.stringify(playerScenario(project.scenario))).not.toMatch(/真相|凶手|一、|truth/);
});

test("a link follows its record's id and name, and keeps words of the author's own", () => {
  const { chapters, locations, review } = after((draft) => {
    renameRecord(draft, STUDY, "藏书[密]室");
    renameId(draft, "study", "den(2)");
  });
  expect(chapters[1]).toMatchObject({
    before: "den(2)",
    text: expect.stringContaining("[藏书\\[密\\]室](#den%282%29)"),
  });
  expect(locations[1].keeper.notes).toBe("通向[楼上](#den%282%29)。");
  expect(review[0].record).toBe("den(2)");
});

test("deleting a record leaves its links as words and its chapters in place", () => {
  const scenario = after((draft) => deleteRecord(draft, STUDY));
  expect(titles(scenario)).toEqual(["真相", "门厅", "后记"]);
  expect(scenario.locations[0].keeper.notes).toBe("通向楼上。");
  expect(scenario.review).toEqual([]);
});

test.each([
  ["**注意：**后门", "<p><strong>注意：</strong>后门</p>"],
  ["他说*“好”*就走", "<p>他说<em>“好”</em>就走</p>"],
  ["1~3 人，4~5 小时", "<p>1~3 人，4~5 小时</p>"],
  ["<script>a</script>\n次行", "<p>&lt;script&gt;a&lt;/script&gt;<br>次行</p>"],
  ["    缩进", "<p>缩进</p>"],
  ["　　缩进", "<p>　　缩进</p>"],
  ["a *b **c** d* ~~e~~", "<p>a <em>b <strong>c</strong> d</em> <del>e</del></p>"],
])("%j reads as an author means it", (source, html) => {
  expect(markdown.parse(source).trim()).toBe(html);
});

const plain = (tokens) =>
  tokens.map((token) => (token.tokens ? plain(token.tokens) : (token.text ?? token.raw))).join("");

test("any line, escaped, reads as itself, in a link too", () => {
  const line = fc
    .array(fc.constantFrom(..."*_`~[]()<>#-+=|\\!:.1a书 {"), { minLength: 1 })
    .map((chars) => chars.join("").trim());
  fc.assert(
    fc.property(line, (text) => {
      expect(plain(markdown.lexer(escapeMarkdown(text)))).toBe(text);
      expect(markdown.lexer(linkTo("a", text))[0].tokens).toMatchObject([{ href: "#a" }]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a quotation is found again, however its words repeat", () => {
  const prose = "甲乙".repeat(20) + "丙丁".repeat(40);
  expect(quotedIn(prose, quoteOf(prose, 30, 120))).toEqual({ from: 30, to: 120 });
});
