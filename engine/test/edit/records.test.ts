import { checkScenario, pathText, usagesOf } from "@casewright/engine/analysis";
import {
  blankScenario,
  createEvent,
  createPage,
  createRecord,
  deleteRecord,
  makeId,
  newAction,
  placeThing,
  placeThings,
  previewDelete,
} from "@casewright/engine/edit";
import { runWalkthrough } from "@casewright/engine/play";
import { compile } from "@casewright/engine/program";
import { Id, TABLES } from "@casewright/schemas";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { edited, house } from "../house";

const errors = ({ scenario }) =>
  checkScenario(scenario).filter(({ severity }) => severity === "error");
const place = (at) => pathText([at.table, at.index, ...at.path]);

describe("creating", () => {
  test("ids come from names, and never repeat", () => {
    const ids = [];
    edited((draft) => {
      for (const name of ["书房", "书房", "Old Key #２", "", "", "{}"])
        ids.push(createRecord(draft, "items", name).id);
    });
    expect(ids).toEqual([
      "item.书房",
      "item.书房_2",
      "item.old_key_2",
      "item.1",
      "item.2",
      "item.3",
    ]);
  });

  test("any name makes a valid id", () => {
    const law = fc.property(
      fc.string({ unit: "binary" }),
      (name) => Id.safeParse(makeId(house.scenario, "facts", name)).success,
    );
    fc.assert(law, { seed: 1 });
  });

  test.each(["zh", "en"])("a new scenario in %s tells of a bout of madness", (language) => {
    const blank = blankScenario("新", language);
    const [start] = blank.locations;
    const locations = [{ ...start, actions: [{ verb: "看", then: [{ sanity: "5/5" }] }] }];
    const steps = [{ do: "act", target: start.id, action: "看", rolls: [90, 10, 4] }];
    const { failure, game } = runWalkthrough(compile({ ...blank, locations }), { name: "", steps });
    expect(failure).toBeUndefined();
    expect(game.log.at(-1).text).toMatch(/^(调查员一口咬定|Investigator insists)/);
  });

  test("a new scenario has no problems, and no new record is an error", () => {
    const blank = { scenario: blankScenario("新 剧本", "zh"), walkthroughs: {} };
    expect(checkScenario(blank.scenario)).toEqual([]);
    const filled = edited((draft) => {
      for (const table of TABLES.filter((name) => name !== "pages"))
        createRecord(draft, table, "甲");
      createEvent(draft, "乙");
    }, blank);
    expect(errors(filled)).toEqual([]);
  });

  test("a copied page or action gets a permanent id of its own", () => {
    const { pages } = edited((draft) => {
      const { index } = createPage(draft, "talk", house.scenario.pages[1]);
      createPage(draft, "talk", draft.scenario.pages[index]);
    }).scenario;
    expect(pages.slice(2)).toMatchObject([
      { id: "page.talk", page: 3, when: "talk:A" },
      { id: "page.talk_2", page: 4 },
    ]);
    const first = { id: "act.2", verb: "看", text: "灰。" };
    expect(newAction([first], "摸", first)).toEqual({ id: "act.3", verb: "摸", text: "灰。" });
  });
});

describe("placing", () => {
  test("moves an item between lists", () => {
    const { locations, items } = edited((draft) => placeThing(draft, "lamp", "box")).scenario;
    expect([locations[0].contents, items[1].contains, items[0].at]).toEqual([
      [],
      ["key", "lamp"],
      "box",
    ]);
  });

  test("refuses a loop, judged after all the moves", () => {
    expect(edited((draft) => expect(placeThing(draft, "box", "key")).toBe(false))).toBe(house);
    const turned = edited((draft) =>
      placeThings(
        draft,
        new Map([
          ["box", "key"],
          ["key", "hall"],
        ]),
      ),
    );
    expect(turned.scenario.items[2]).toMatchObject({ at: "hall", contains: ["box"] });
  });

  test("no run of moves leads to an error", () => {
    const move = fc.tuple(
      fc.constantFrom("lamp", "box", "key"),
      fc.constantFrom("lamp", "box", "key", "hall", "cellar", "maid", "inv.pc", null),
    );
    const law = fc.property(fc.array(move), (moves) => {
      const moved = edited((draft) => {
        for (const [id, to] of moves) placeThing(draft, id, to);
      });
      expect(errors(moved)).toEqual([]);
    });
    fc.assert(law, { seed: 1, numRuns: 60 });
  });
});

test("usages tell who sets a record and who reads it", () => {
  expect(
    usagesOf(house, "stain").map(
      (use) => `${use.access} ${use.at ? place(use.at) : use.walkthrough}`,
    ),
  ).toEqual([
    "write locations[1].actions[0].reveals[0]",
    "read items[1].actions[1].then[0].clue",
    "write beats[0].done_then[0]",
    "read win",
  ]);
});

describe("deleting", () => {
  test("a location takes its exits and layout with it, and leaves its items nowhere", () => {
    const study = { table: "locations", index: 1 };
    const { removed, displaced, broken } = previewDelete(house, [study]);
    expect(removed.map(place)).toEqual(["locations[0].exits[0]", "locations[2].exits[0]"]);
    expect(displaced.map(place)).toEqual(["items[1].at"]);
    expect(broken.map((use) => (use.at ? place(use.at) : use.walkthrough))).toEqual([
      "items[1].keeper.related[0].name",
      "rules[0].then[0].move.to",
      "beats[0].ready",
      "win",
      "win",
    ]);
    const { scenario } = edited((draft) => deleteRecord(draft, study));
    expect(Object.keys(scenario.layout.locations)).toEqual(["hall", "cellar"]);
    expect([scenario.locations[0].exits, scenario.items[1].at]).toEqual([[], null]);
  });

  test("an event takes its pages with it", () => {
    expect(
      edited((draft) => deleteRecord(draft, { table: "events", index: 0 })).scenario.pages,
    ).toEqual([]);
  });

  test("nothing becomes an error that the preview did not show", () => {
    for (const table of TABLES.slice(1)) {
      house.scenario[table]?.forEach((_, index) => {
        const shown = previewDelete(house, [{ table, index }]).broken.flatMap(({ at }) =>
          at ? [`${at.table} ${at.path.at(-1)}`] : [],
        );
        for (const { at } of errors(edited((draft) => deleteRecord(draft, { table, index })))) {
          expect(shown).toContain(`${at.table} ${at.path.at(-1)}`);
        }
      });
    }
  });
});
