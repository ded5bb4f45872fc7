import { compile, runWalkthrough } from "@casewright/engine";
import { checkScenario, usagesOf } from "@casewright/engine/analysis";
import {
  blankScenario,
  changeId,
  createEvent,
  idRefusal,
  remapIds,
  renameId,
  renameRecord,
  renameRecords,
  renameState,
  setText,
} from "@casewright/engine/edit";
import { TABLES } from "@casewright/schemas";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { edited, house } from "../house";
import { projects } from "../mutations";

const idsOf = ({ scenario }) =>
  TABLES.flatMap((table) => (scenario[table] ?? []).flatMap(({ id }) => id ?? []));

const results = ({ scenario, walkthroughs }) =>
  Object.values(walkthroughs).map((walkthrough) => {
    const { failure, game } = runWalkthrough(
      compile(scenario, walkthrough.investigator),
      walkthrough,
    );
    return { failure, state: [...game.state.values], entries: game.log.length };
  });

const problems = ({ scenario, walkthroughs }) =>
  checkScenario(scenario, { walkthroughs }).map(({ code, at }) => ({ code, at }));

const passes = (project) => expect(results(project)[0].failure).toBeUndefined();

function expectSameMeaning(project, from, to) {
  const renamed = edited((draft) => expect(renameId(draft, from, to)).toBeUndefined(), project);
  expect(usagesOf(renamed, from)).toEqual([]);
  expect(results(renamed)).toEqual(results(project));
  expect(problems(renamed)).toEqual(problems(project));
  return renamed;
}

describe("renaming an id", () => {
  test("leaves no dangling reference and changes no walkthrough's result", () => {
    const newId = fc.oneof(
      fc.constantFrom("__proto__", "constructor", "🕯️", "$&", "新.编号"),
      fc.stringMatching(/^n[^\s:#{}]{3,8}$/),
    );
    const law = fc.property(
      fc.constantFrom(...projects),
      fc.noBias(fc.nat()),
      newId,
      (project, which, to) => {
        const ids = idsOf(project);
        expectSameMeaning(project, ids[which % ids.length], to);
      },
    );
    fc.assert(law, { seed: 3, numRuns: 80 });
  });

  test.each(idsOf(house))("finds every %s that the text of the project holds", (id) => {
    passes(house);
    const text = JSON.stringify(expectSameMeaning(house, id, "__proto__"));
    expect(text).not.toMatch(new RegExp(`["{ ]${id}[":} ]`));
  });

  test("keeps the order of the layout, and works on an undeclared switch", () => {
    const { layout } = edited((draft) => renameId(draft, "study", "den")).scenario;
    expect(Object.keys(layout.locations)).toEqual(["hall", "den", "cellar"]);
    expectSameMeaning(projects[1], "alarm.raised", "警报");
  });

  test.each(["study", "pc", "dead", "", "a b", "a:b", "alarm"])(
    "refuses %j and changes nothing",
    (to) => {
      const project = edited(({ scenario }) => scenario.rules[0].then.push("alarm"));
      expect(idRefusal(project.scenario, to, "hall")).toBeDefined();
      expect(edited((draft) => renameId(draft, "hall", to), project)).toBe(project);
    },
  );

  test("of the second of two duplicates leaves the first its uses", () => {
    const twins = edited(({ scenario }) => scenario.facts.push({ id: "hall", name: "甲" }));
    const { scenario } = edited(
      (draft) => changeId(draft, { table: "facts", index: 1 }, "clue"),
      twins,
    );
    expect([scenario.facts[1].id, scenario.start]).toEqual(["clue", "hall"]);
  });
});

describe("renaming a name", () => {
  const related = (project) => project.scenario.items[1].keeper.related.map(({ name }) => name);
  const study = { table: "locations", index: 1 };

  test("updates keeper.related and the steps that go by names", () => {
    const renamed = edited((draft) => {
      renameRecord(draft, study, "藏书室");
      renameRecord(draft, { table: "investigators", index: 0 }, "林早");
    });
    expect(related(renamed)).toEqual(["藏书室", "女仆", "女仆"]);
    expect(renamed.walkthroughs.win.steps[5]).toMatchObject({ who: "林早", target: "藏书室" });
    passes(renamed);
  });

  test("makes the id anew only from a record's first real name", () => {
    const blank = { scenario: blankScenario("灯塔", "zh"), walkthroughs: {} };
    const { scenario } = edited((draft) => {
      const event = createEvent(draft, "新事件 2", { at: draft.scenario.start });
      renameRecord(draft, event, "门房");
      renameRecord(draft, { table: "locations", index: 0 }, "码头");
      renameRecord(draft, { table: "locations", index: 0 }, "旧码头");
    }, blank);
    expect(scenario).toMatchObject({
      start: "loc.码头",
      events: [{ id: "ev.门房", at: "loc.码头" }],
      pages: [{ event: "ev.门房" }],
    });
  });

  test("tells namesakes apart by kind", () => {
    const renamed = edited((draft) => renameRecord(draft, { table: "npcs", index: 0 }, "管家"));
    expect(related(renamed)).toEqual(["书房", "管家", "女仆"]);
  });

  test("refuses a name taken in the same table", () => {
    expect(edited((draft) => expect(renameRecord(draft, study, "门厅").zh).toContain("门厅"))).toBe(
      house,
    );
  });

  test("loses no reference on the way through an empty name or a namesake", () => {
    const typed = ["书", "", "门厅", "门厅后间"].reduce(
      (project, name) =>
        edited((draft) => setText(draft, { ...study, path: ["title"] }, name), project),
      house,
    );
    expect(problems(typed)).toEqual([]);
    expect(related(typed)[0]).toBe("门厅后间");
    passes(typed);
  });

  test("swaps two names in one batch", () => {
    const swapped = edited((draft) =>
      renameRecords(draft, [
        { ...study, name: "门厅" },
        { ...study, index: 0, name: "书房" },
      ]),
    );
    expect(related(swapped)[0]).toBe("门厅");
    passes(swapped);
  });
});

describe("rewording keeps walkthroughs passing", () => {
  test.each([
    ["a verb", "items", 0, ["actions", 0, "verb"]],
    ["an action's id", "items", 0, ["actions", 0, "id"]],
    ["an exit", "locations", 1, ["exits", 1, "via"]],
    ["the one of two like exits that is taken", "locations", 0, ["exits", 0, "via"]],
    ["the one of two like exits that is not", "locations", 2, ["exits", 0, "via"]],
    ["a label", "pages", 0, ["then", 1, "choice", 0, "label"]],
    ["the first of two like labels", "pages", 0, ["then", 1, "choice", 1, "label"]],
    ["the second of two like labels", "pages", 1, ["then", 0, "choice", 0, "label"]],
    ["an answer", "items", 1, ["actions", 1, "then", 0, "answers", 0]],
  ])("%s", (_, table, index, path) => {
    const reworded = edited((draft) => setText(draft, { table, index, path }, "新说法"));
    expect(path.reduce((value, key) => value[key], reworded.scenario[table][index])).toBe("新说法");
    passes(reworded);
  });
});

test("renaming a state word changes its marks, and refuses one that play has a meaning for", () => {
  const box = { table: "items", index: 1 };
  const renamed = edited((draft) => renameState(draft, box, "dusty", "积灰"));
  expect(JSON.stringify(renamed)).toBe(JSON.stringify(house).replaceAll("dusty", "积灰"));
  expect(edited((draft) => renameState(draft, box, "dusty", "open"))).toBe(house);
});

test("a copy gets new ids for what was copied with it, and keeps the rest", () => {
  const ids = new Map([
    ["talk", "knocks"],
    ["knocks", "talk"],
    ["box", "box2"],
  ]);
  const page = remapIds("pages", house.scenario.pages[0], ids);
  expect(page.event).toBe("knocks");
  expect(page.then[0].who).toBe("maid");
  expect(page.then[1].choice[0]).toEqual({
    label: "再敲（{{talk}}）",
    then: [{ variable: { id: "talk", add: 1 } }],
  });
  const box = remapIds("items", house.scenario.items[1], ids);
  expect([box.id, box.at, box.actions[0].need]).toEqual(["box2", "study", ["box2:dusty"]]);
});
