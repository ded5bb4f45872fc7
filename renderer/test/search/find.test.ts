import { allTexts } from "@casewright/engine/analysis";
import { produce } from "immer";
import { expect, test } from "vitest";
import { findText, matchCount, replaceHits } from "../../src/features/search/find";

const project = {
  scenario: {
    format: 1,
    id: "s",
    title: "旧宅",
    start: "门厅",
    investigators: [{ id: "me", name: "Me", hp: 9, san: 50 }],
    variables: [{ id: "门数", name: "数" }],
    locations: [
      {
        id: "门厅",
        title: "门厅",
        description: "门边有 {{门数}} 扇门 (Door, door).",
        exits: [{ to: "yard", via: "后门" }],
      },
      { id: "yard", title: "院子", keeper: { related: [{ kind: "地点", name: "门把" }] } },
    ],
    items: [{ id: "knob", name: "门把", at: "门厅" }],
  },
  walkthroughs: { out: { name: "out", steps: [{ do: "go", to: "yard", via: "后门" }] } },
};
const texts = allTexts(project.scenario);

test("the query is plain text, in either case unless asked", () => {
  const counts = [["door"], ["door", true], ["(Door"], ["."], [""]].map((query) =>
    matchCount(findText(texts, ...query)),
  );
  expect(counts).toEqual([2, 1, 1, 1, 0]);
});

test("replacing leaves ids and placeholders, and carries along what repeats the words", () => {
  const { scenario, walkthroughs } = produce(project, (draft) =>
    replaceHits(draft, findText(texts, "门"), "$&窗"),
  );
  expect(scenario.locations[0]).toEqual({
    id: "门厅",
    title: "$&窗厅",
    description: "$&窗边有 {{门数}} 扇$&窗 (Door, door).",
    exits: [{ to: "yard", via: "后$&窗" }],
  });
  expect(scenario.locations[1].keeper.related[0].name).toBe("$&窗把");
  expect(walkthroughs.out.steps[0].via).toBe("后$&窗");
});

test("in keeper's prose, the marks of Markdown are neither found nor made", () => {
  const text = "- **1-3** 人，2d6\\*5\n\n| a-b |\n| --- |";
  const book = {
    ...project,
    scenario: { ...project.scenario, chapters: [{ id: "c", title: "c", text }] },
  };
  const replaced = (query, replacement) =>
    produce(book, (draft) =>
      replaceHits(draft, findText(allTexts(book.scenario), query), replacement),
    ).scenario.chapters[0].text;
  expect(replaced("-", "|")).toBe("- **1\\|3** 人，2d6\\*5\n\n| a\\|b |\n| --- |");
  expect(replaced("*", "×")).toBe("- **1-3** 人，2d6×5\n\n| a-b |\n| --- |");
});
