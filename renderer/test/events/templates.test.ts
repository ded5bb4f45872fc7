import { checkScenario } from "@casewright/engine/analysis";
import { runWalkthrough, viewOf } from "@casewright/engine/play";
import { compile } from "@casewright/engine/program";
import { produce } from "immer";
import { expect, test } from "vitest";
import {
  applyTemplate,
  faultIn,
  TEMPLATES,
  withSuggestions,
} from "../../src/features/events/templates";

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

function applied(template, project = house(), given = {}) {
  const far = { to: "cellar" };
  const answers = withSuggestions(template, project.scenario, "hall", { ...far, ...given });
  return produce(project, (draft) => {
    applyTemplate(draft, template, answers);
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
  const { items, locations } = applied(TEMPLATES.lockedDoor, project, {
    key: "铁钥匙",
    door: "铁门",
  }).scenario;
  expect(items).toEqual([{ id: "key", name: "铁钥匙", at: "hall", takeable: true }]);
  expect(locations.map(({ exits }) => exits[0].via)).toEqual(["铁门", "楼梯"]);
});

test("a locked door bars the exit that was there, until its key is used", () => {
  const view = play(
    TEMPLATES.lockedDoor,
    act("ev.楼梯"),
    go("cellar", { refused: true }),
    act("item.铁钥匙", { action: "take" }),
    act("ev.楼梯"),
    go("cellar"),
  );
  expect(view.exits).toHaveLength(1);
});

test("a door is named after the exit that it locks, unless the author names it", () => {
  const { scenario } = house();
  const door = (given) => withSuggestions(TEMPLATES.lockedDoor, scenario, "hall", given).door;
  expect([{}, { to: "cellar" }, { to: "cellar", door: "栅栏" }].map(door)).toEqual([
    "铁门",
    "楼梯",
    "栅栏",
  ]);
});

test.each([
  ["fight", { block: "力量 60 爪击 40%，伤害 1D6" }, "needsHp"],
  ["fight", { block: "生命 12" }, "needsAttack"],
  ["fight", { block: "ＨＰ １２ 斗殴 50%" }, undefined],
  ["container", { content: "木箱" }, "sameRecord"],
])("in %s, the answer %j has the fault %s", (name, given, fault) => {
  const answers = withSuggestions(TEMPLATES[name], house().scenario, "hall", given);
  expect(faultIn(TEMPLATES[name], house().scenario, answers, Object.keys(given)[0])).toBe(fault);
});

test("a container is an item with its content inside, in reach once it is opened", () => {
  const { items, events } = applied(TEMPLATES.container).scenario;
  expect([items.map(({ at }) => at), events]).toEqual([["hall", "item.木箱"], undefined]);
  play(
    TEMPLATES.container,
    act("item.旧照片", { action: "take", refused: true }),
    act("item.木箱", { action: "act.1" }),
    act("item.旧照片", { action: "take" }),
    act("item.木箱", { action: "act.1", refused: true }),
  );
});

test("a combination lock opens to the code on its note", () => {
  const dial = (code, expected) =>
    act("item.保险箱", { action: "act.1", choose: [code], expect: expected });
  const view = play(
    TEMPLATES.combinationLock,
    dial("0000", { not: "item.遗嘱:here" }),
    act("item.保险箱的纸条", { action: "act.1" }),
    dial("１９２６", "item.遗嘱:here"),
  );
  expect(view.clues[0].text).toContain("1926");
});

test("a conversation reveals its fact", () => {
  play(
    TEMPLATES.conversation,
    act("npc.门房", { action: "act.1", expect: "fact.访客半夜才走" }),
    act("npc.门房", { action: "act.1", refused: true }),
  );
});

test("a first-visit scene plays once", () => {
  const { log } = play(TEMPLATES.firstVisit, go("cellar"), go("hall"));
  expect(log.filter((entry) => JSON.stringify(entry).includes("霉味"))).toHaveLength(1);
});

test("a companion follows until told to wait", () => {
  play(
    TEMPLATES.companion,
    act("ev.同伴报童"),
    go("cellar", { expect: "npc.报童:here" }),
    act("ev.同伴报童"),
    go("hall", { expect: { not: "npc.报童:here" } }),
  );
});

test.each(["zh", "en"])("a fight in %s makes a foe with the suggested stat block", (language) => {
  expect(applied(TEMPLATES.fight, house(language)).scenario.npcs).toMatchObject([
    { at: "hall", hp: 9, states: ["hostile"], attacks: [{ skill: 40, damage: "1d6" }] },
  ]);
});

test("a person who can fight keeps their own figures, and is made a foe only once", () => {
  const project = house();
  project.scenario.npcs = [{ id: "guard", name: "看守", at: "cellar", hp: 12 }];
  const given = { enemy: "看守", block: "" };
  expect(faultIn(TEMPLATES.fight, project.scenario, given, "block")).toBeUndefined();
  const { scenario } = applied(TEMPLATES.fight, project, given);
  expect(scenario.npcs).toEqual([{ ...project.scenario.npcs[0], states: ["hostile"] }]);
  expect(faultIn(TEMPLATES.fight, scenario, given, "enemy")).toBe("isHostile");
});

test.each(["fight", "lockedDoor", "container", "combinationLock", "conversation", "companion"])(
  "%s, used again with its suggestions somewhere else, moves nothing that it made",
  (name) => {
    const places = ({ scenario }) =>
      [...(scenario.items ?? []), ...(scenario.npcs ?? [])].map(({ id, at }) => [id, at]);
    const once = applied(TEMPLATES[name]);
    const twice = applied(TEMPLATES[name], once, { at: "cellar", to: "hall" });
    expect(places(twice)).toEqual(expect.arrayContaining(places(once)));
    expect(places(twice)).toHaveLength(2 * places(once).length);
  },
);

test("a key that is there already stays where it is, and may not go behind its own door", () => {
  const { scenario } = house();
  scenario.items = [{ id: "key", name: "铜钥匙" }];
  scenario.locations[1].contents = ["key"];
  const given = { to: "cellar", key: "铜钥匙" };
  const answers = withSuggestions(TEMPLATES.lockedDoor, scenario, "hall", given);
  expect(answers.keyAt).toBe("cellar");
  expect(faultIn(TEMPLATES.lockedDoor, scenario, answers, "keyAt")).toBe("behindDoor");
});

test("two topics and a companion give one person three different buttons", () => {
  const person = { person: "门房" };
  let project = applied(TEMPLATES.conversation);
  project = applied(TEMPLATES.conversation, project, { ...person, topic: "天气" });
  project = applied(TEMPLATES.companion, project, person);
  const { people, events } = viewOf(runWalkthrough(compile(project.scenario), { steps: [] }).game);
  const labels = [...people, ...events].flatMap(({ actions }) => actions.map(({ label }) => label));
  expect(labels).toEqual(["问起昨晚的访客", "问起天气", "邀请同行"]);
  expect(faultIn(TEMPLATES.companion, project.scenario, person, "person")).toBe("isCompanion");
});

test.each([
  ["lockedDoor", "楼梯"],
  ["companion", "报童"],
])("each description of %s names its subject", (name, subject) => {
  const texts = applied(TEMPLATES[name]).scenario.pages.flatMap((page) => page.description ?? []);
  expect(texts.length).toBeGreaterThan(0);
  for (const text of texts) expect(text).toContain(subject);
});
