import { checkScenario } from "@casewright/engine/analysis";
import { runWalkthrough, viewOf } from "@casewright/engine/play";
import { compile } from "@casewright/engine/program";
import { produce } from "immer";
import { expect, test } from "vitest";
import { applyTemplate, TEMPLATES } from "../../src/events/templates";

const house = (language = "zh") => ({
  walkthroughs: {},
  scenario: {
    format: 1,
    id: "house",
    title: "House",
    language,
    start: "hall",
    investigators: [{ id: "lin", name: "林晚", hp: 10, san: 50, skills: { 敏捷: 60 } }],
    locations: [
      { id: "hall", title: "门厅", exits: [{ to: "cellar", via: "楼梯" }] },
      { id: "cellar", title: "地窖", exits: [{ to: "hall", via: "楼梯" }] },
    ],
    endings: [{ id: "out", title: "Out", when: { resource: { id: "san", lte: 5 } }, win: true }],
  },
});

function applied(template, project = house()) {
  const answers = Object.entries(template.questions).map(([key, { example, elsewhere }]) => [
    key,
    example?.[project.scenario.language] ?? (elsewhere ? "cellar" : "hall"),
  ]);
  return produce(project, (draft) => {
    applyTemplate(draft, template, Object.fromEntries(answers));
  });
}

function play(template, ...steps) {
  const { failure, game } = runWalkthrough(compile(applied(template).scenario), {
    name: "",
    steps,
  });
  expect(failure).toBeUndefined();
  return viewOf(game);
}

const act = (target, more = {}) => ({ do: "act", target, ...more });
const go = (to, more = {}) => ({ do: "go", to, ...more });

test.each(Object.keys(TEMPLATES).flatMap((name) => ["zh", "en"].map((each) => [name, each])))(
  "%s in %s gives no error or warning, even when used twice",
  (name, language) => {
    const { scenario } = applied(TEMPLATES[name], applied(TEMPLATES[name], house(language)));
    expect(checkScenario(scenario).filter(({ severity }) => severity !== "hint")).toEqual([]);
  },
);

test("a record that is there already takes its part in a template", () => {
  const project = house();
  project.scenario.items = [{ id: "key", name: "铁钥匙" }];
  project.scenario.locations[0].exits[0].via = "门";
  const { items, locations } = applied(TEMPLATES.lockedDoor, project).scenario;
  expect(items).toEqual([{ id: "key", name: "铁钥匙", at: "hall", takeable: true }]);
  expect(locations.map(({ exits }) => exits[0].via)).toEqual(["铁门", "楼梯"]);
});

test("a locked door bars the exit that was there, until its key is used", () => {
  const view = play(
    TEMPLATES.lockedDoor,
    act("ev.铁门"),
    go("cellar", { refused: true }),
    act("item.铁钥匙", { action: "take" }),
    act("ev.铁门"),
    go("cellar"),
  );
  expect(view.exits).toHaveLength(1);
});

test("a container gives its item once", () => {
  play(
    TEMPLATES.container,
    act("ev.木箱", { expect: "item.旧照片:held" }),
    act("ev.木箱", { refused: true }),
  );
});

test("a combination lock opens to the code on its note", () => {
  const view = play(
    TEMPLATES.combinationLock,
    act("ev.保险箱", { choose: ["0000"], expect: { not: "item.遗嘱:held" } }),
    act("item.保险箱的纸条", { action: "act.1" }),
    act("ev.保险箱", { choose: ["１９２６"], expect: "item.遗嘱:held" }),
  );
  expect(view.clues[0].text).toContain("1926");
});

test("a conversation reveals its fact", () => {
  play(
    TEMPLATES.conversation,
    act("ev.与门房交谈", { choose: ["昨晚的访客"], expect: "fact.访客半夜才走" }),
    act("ev.与门房交谈", { choose: ["告辞"] }),
  );
});

test("a first-visit scene plays once", () => {
  const { log } = play(TEMPLATES.firstVisit, go("cellar"), go("hall"));
  expect(log.filter((entry) => JSON.stringify(entry).includes("霉味"))).toHaveLength(1);
});

test("a companion follows until told to wait", () => {
  play(
    TEMPLATES.companion,
    act("ev.同伴报童", { choose: ["一起走吧"] }),
    go("cellar", { expect: "npc.报童:here" }),
    act("ev.同伴报童", { choose: ["在这里等我"] }),
    go("hall", { expect: { not: "npc.报童:here" } }),
  );
});

test("a fight holds the player until they flee or win", () => {
  const round = (choice, rolls, more = {}) =>
    act("ev.食尸鬼", { choose: [choice], rolls, ...more });
  play(
    TEMPLATES.fight,
    go("cellar", { refused: true }),
    round("攻击", [90, 2], { expect: { resource: { id: "hp", eq: 8 } } }),
    round("逃走", [10], { expect: "cellar:here" }),
    go("hall"),
    round("攻击", [10, 6]),
    round("攻击", [10, 2]),
    go("cellar"),
  );
});
