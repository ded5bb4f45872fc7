import { readFileSync } from "node:fs";
import {
  CODES,
  diagnosticText,
  pathText,
  remedyText,
  severityOf,
} from "@casewright/engine/analysis";
import { applyRemedy } from "@casewright/engine/edit";
import { LIMITS } from "@casewright/schemas";
import { expect, test } from "vitest";
import { edited, house } from "../house";
import { check, does, doubling, endsAt, fighter, NIGHT, needs, set } from "./changes";

const DOES = "items[0].actions[0].then[1]";
const NEEDS = "locations[1].exits[1].need[2]";
const rolls = (check) => does({ check: { skill: "聆听", ...check } });
const nested = (depth) => (depth === 0 ? "lit" : { not: nested(depth - 1) });

/** The code, the fault, where it is found, and what its message quotes. */
const CASES = [
  ["wrong-shape", set((s) => s.investigators[0], { hp: "１０" }), "investigators[0].hp", "１０"],
  [
    "wrong-shape",
    set((s) => s.items[0].actions[0], { need: "lit" }),
    "items[0].actions[0].need",
    "lit",
  ],
  ["wrong-shape", needs({ variable: { id: "knocks", gte: 1.5 } }), `${NEEDS}.variable.gte`, "1.5"],
  ["wrong-shape", set((s) => s.pages[0], { trigger: "atuo" }), "pages[0].trigger", "atuo"],
  ["wrong-shape", set((s) => s.pages[0], { at: null }), "pages[0].at", "null"],
  ["wrong-shape", set((s) => s, { clock_start: "7点" }), "clock_start", "7点"],
  ["wrong-shape", (s) => s.facts.push(7), "facts[1]", "7"],
  ["missing-field", does({ move: { who: "key" } }), `${DOES}.move.to`, "to"],
  ["left-blank", does({ call: "" }), `${DOES}.call`, "call"],
  ["unknown-form", does({ sey: "嘘" }), DOES, "sey"],
  ["too-deep", needs(nested(LIMITS.nesting)), NEEDS + ".not".repeat(LIMITS.nesting - 3), "200"],
  [
    "too-many-records",
    set((s) => s, { facts: Object.freeze(Array(LIMITS.records)) }),
    "",
    "1000000",
  ],
  ["bad-id", (s) => s.facts.push({ id: "a b", name: "甲" }), "facts[1].id", "a b"],
  ["bad-id", does("lights out"), DOES, "lights out"],
  ["reserved-id", (s) => s.facts.push({ id: "here", name: "甲" }), "facts[1].id", "here"],
  ["reserved-id", (s) => s.facts.push({ id: "dead", name: "甲" }), "facts[1].id", "dead"],
  ["duplicate-id", (s) => s.facts.push({ id: "hall", name: "甲" }), "facts[1].id", "hall"],
  ["no-investigator", (s) => delete s.investigators, "investigators", "investigators"],
  [
    "missing-reference",
    set((s) => s.locations[0].exits[0], { to: "studdy" }),
    "locations[0].exits[0].to",
    "studdy",
  ],
  ["missing-reference", set((s) => s, { start: "门厅" }), "start", "门厅"],
  ["missing-reference", needs("kye:held"), NEEDS, "kye:held"],
  ["missing-reference", set((s) => s, { intro: "{{knock}}和{{pc}}" }), "intro", "knock"],
  [
    "missing-reference",
    (s) => s.locations[1].actions[0].reveals.push("motive"),
    "locations[1].actions[0].reveals[1]",
    "motive",
  ],
  ["wrong-kind", does({ move: { who: "maid", to: "box" } }), `${DOES}.move.to`, "box"],
  ["wrong-kind", does({ move: { who: "pc", to: null } }), `${DOES}.move.to`, "null"],
  ["wrong-kind", does({ set_flag: "stain" }), `${DOES}.set_flag`, "stain"],
  ["wrong-kind", set((s) => s.npcs[0], { at: "inv.pc" }), "npcs[0].at", "inv.pc"],
  ["bad-mark", does({ unset: "stain" }), `${DOES}.unset`, "stain"],
  ["bad-mark", does("hall:here"), DOES, "hall:here"],
  ["bad-mark", does("key:here"), DOES, "key:here"],
  ["bad-mark", does("lin"), DOES, "lin"],
  ["bad-mark", needs("talk:a"), NEEDS, "talk:a"],
  ["bad-mark", needs("search:locked"), NEEDS, "search:locked"],
  ["bad-mark", needs("knocks"), NEEDS, "knocks"],
  ["unknown-switch", needs("staim"), NEEDS, "staim"],
  ["unknown-switch", needs("box：open"), NEEDS, "box:open"],
  ["unknown-switch", does({ unset: "ghost" }), `${DOES}.unset`, "ghost"],
  ["bad-dice", does({ resource: { hp: "101d6" } }), `${DOES}.resource.hp`, "101d6"],
  ["bad-sanity", does({ sanity: "1d6" }), `${DOES}.sanity`, "1d6"],
  [
    "bad-operation",
    does({ variable: { id: "knocks", add: 1, mul: 2 } }),
    `${DOES}.variable`,
    "mul",
  ],
  ["out-of-range", set((s) => s.variables[1], { value: 12 }), "variables[1].value", "12"],
  ["out-of-range", set((s) => s.variables[1], { min: 3 }), "variables[1].value", "3"],
  ["out-of-range", set((s) => s.investigators[0], { hp: 0 }), "investigators[0].hp", "0"],
  ["out-of-range", set((s) => s.investigators[0], { san: 100 }), "investigators[0].san", "100"],
  ["duplicate-page", set((s) => s.pages[1], { page: 1 }), "pages[1].page", "talk"],
  [
    "duplicate-action",
    (s) => s.items[0].actions.push({ verb: "点亮" }),
    "items[0].actions[1].verb",
    "点亮",
  ],
  [
    "duplicate-action",
    (s) => s.items[0].actions.push({ id: "take", verb: "摸" }),
    "items[0].actions[1].id",
    "take",
  ],
  [
    "duplicate-label",
    does({ choice: [{ label: "好" }, { label: "好" }] }),
    `${DOES}.choice[1].label`,
    "好",
  ],
  [
    "not-takeable",
    set((s) => s.items[1].actions[0], { take: true }),
    "items[1].actions[0].take",
    "box",
  ],
  [
    "reach-in-when",
    set((s) => s.items[2], { when: { not: "maid:here" } }),
    "items[2].when.not",
    "maid:here",
  ],
  ["place-conflict", (s) => s.locations[0].contents.push("key"), "locations[0].contents[1]", "key"],
  ["listed-twice", (s) => s.locations[1].contents.push("lamp"), "locations[1].contents[1]", "lamp"],
  ["inside-itself", set((s) => s.items[1], { at: "key" }), "items[1].at", "box"],
  [
    "recursive-procedure",
    (s) => s.procedures[0].then.push({ call: "noise" }),
    "procedures[0].then[4].call",
    "noise",
  ],
  ["missing-field", (s) => delete s.rules[0].when, "rules[0].when", "when"],
  ["wrong-shape", needs({ hours: ["8:00"] }), `${NEEDS}.hours`, "8:00"],
  ["wrong-shape", fighter({ hp: 0 }), "npcs[0].hp", "1"],
  ["bad-mark", does("lin:acting"), DOES, "lin:acting"],
  ["bad-mark", needs("pc"), NEEDS, "pc"],
  [
    "bad-mark",
    (s) => [fighter()(s), does({ unset: "maid:down" })(s)],
    `${DOES}.unset`,
    "maid:down",
  ],
  ["bad-sanity", set((s) => s.npcs[0], { sanity: "1d6" }), "npcs[0].sanity", "1d6"],
  ["needs-clock", (s) => [delete s.clock, does({ wait: "8:00" })(s)], `${DOES}.wait`, "8:00"],
  ["needs-clock", (s) => [delete s.clock, needs(NIGHT)(s)], `${NEEDS}.hours`, "22:00"],
  [
    "needs-clock",
    (s) => [delete s.clock, s.rules.push({ daily: "8:00" })],
    "rules[1].daily",
    "8:00",
  ],
  ["no-hp", does({ resource: { who: "maid", hp: -1 } }), `${DOES}.resource.who`, "maid"],
  [
    "only-hp",
    (s) => [fighter()(s), does({ resource: { who: "maid", san: -1 } })(s)],
    `${DOES}.resource.san`,
    "san",
  ],
  ["bad-opponent", rolls({ against: { who: "maid" } }), `${DOES}.check.against`, "maid"],
  ["pushed-by-all", rolls({ by: "all", push: [] }), `${DOES}.check.push`, "聆听"],
  ["pushed-opposed", rolls({ against: { value: 50 }, push: [] }), `${DOES}.check.push`, "聆听"],
  ["sanity-in-shock", set((s) => s, { shock: [{ sanity: "0/1" }] }), "shock[0]", "0/1"],
  [
    "sanity-in-shock",
    set((s) => s, { shock: [{ call: "noise" }] }),
    "procedures[0].then[2]",
    "0/1d3",
  ],
  [
    "travel-without-region",
    set((s) => s.locations[0], { travel: true }),
    "locations[0].travel",
    "门厅",
  ],
  ["bad-party", set((s) => s, { party: { min: 3, max: 2 } }), "party.max", "3"],
  ["pushed-combat", rolls({ skill: "Handgun", push: [] }), `${DOES}.check.push`, "Handgun"],
  [
    "unhurtable-foe",
    (s) => [fighter({ armor: 3 })(s), does("maid:hostile")(s)],
    "npcs[0].armor",
    "3",
  ],
  [
    "unskilled-opponent",
    rolls({ against: { who: "maid", skill: "力量" } }),
    `${DOES}.check.against.skill`,
    "力量",
  ],
  ["after-deadline", (s) => [endsAt(600)(s), needs(NIGHT)(s)], `${NEEDS}.hours`, "22:00"],
  [
    "after-deadline",
    (s) => [endsAt(600)(s), s.rules.push({ daily: "0:00" })],
    "rules[1].daily",
    "10:00",
  ],
  [
    "after-deadline",
    (s) => [endsAt(600)(s), s.rules.push({ when: { clock: { id: "minutes", gt: 1499 } } })],
    "rules[1].when",
    "01:00",
  ],
  ["empty-hours", needs({ hours: ["0:00", "24:00"] }), `${NEEDS}.hours`, "24:00"],
  ["idle-field", set((s) => s.locations[0], { closed: "关着" }), "locations[0].closed", "closed"],
  ["short-party", set((s) => s, { party: { min: 2, max: 4 } }), "party.min", "2"],
  ["never-set", needs("pc:中毒"), NEEDS, "pc:中毒"],
  ["never-set", (s) => [fighter()(s), needs("maid:down")(s)], NEEDS, "maid:down"],
  ["unused", set((s) => s, { regions: [{ id: "town", name: "镇上" }] }), "regions[0]", "town"],
  [
    "too-many-effects",
    (s) => {
      s.investigators.push({ ...s.investigators[0], id: "qin" });
      s.procedures.push(...doubling(16));
      does({ each: [{ call: "p15" }] })(s);
    },
    "items[0].actions[0].then",
    "100000",
  ],
  ["too-many-effects", (s) => s.procedures.push(...doubling(17)), "procedures[17].then", "196606"],
  [
    "too-many-effects",
    (s) => [s.procedures.push(...doubling(16)), does({ call: "p15" }, { call: "p15" })(s)],
    "items[0].actions[0].then",
    "100000",
  ],

  ["unknown-field", set((s) => s.items[1], { takable: true }), "items[1].takable", "takeable"],
  ["unknown-field", set((s) => s, { itmes: [] }), "itmes", "itmes"],
  ["two-forms", does({ say: "完了", end: "caught" }), `${DOES}.end`, "end"],
  ["undeclared-switch", does("alarm"), DOES, "alarm"],
  ["never-set", needs("box:opne"), NEEDS, "box:open"],
  ["never-set", needs("box:held"), NEEDS, "box:held"],
  ["never-set", needs({ event: "talk", slot: "B" }), `${NEEDS}.event`, "talk:B"],
  ["never-set", (s) => s.items[0].actions.pop(), "items[2].when.switch", "lit"],
  ["never-set", (s) => s.locations[1].actions[0].reveals.pop(), "beats[0].done_then[0]", "stain"],
  [
    "never-rolled",
    needs({ check: { skill: "游泳", result: "成功" } }),
    `${NEEDS}.check.skill`,
    "游泳",
  ],
  [
    "unknown-skill",
    set((s) => s.locations[1].actions[0], { skill: "图书管使用" }),
    "locations[1].actions[0].skill",
    "图书馆使用",
  ],
  ["covered-page", (s) => delete s.pages[1].when, "pages[0].when", "1"],
  [
    "covered-page",
    set((s) => s.pages[0], { when: { all: ["lit", { event: "talk", slot: "A" }] } }),
    "pages[0].when",
    "2",
  ],
  [
    "endless-auto",
    set((s) => s.pages[1], { trigger: "auto", then: ["talk:A"] }),
    "pages[1].trigger",
    "auto",
  ],
  [
    "free-retry",
    (s) => s.items[0].actions.push({ verb: "修", skill: "机械维修", once: false, then: ["lit"] }),
    "items[0].actions[1].once",
    "机械维修",
  ],
  [
    "free-retry",
    set((s) => s.pages[1].then[0].choice[0], {
      then: [{ check: { skill: "话术" }, then: ["stain"], else: [{ say: "不。" }] }],
    }),
    "pages[1].then[0].choice[0].then[0].check.skill",
    "话术",
  ],
  [
    "free-retry",
    (s) => {
      const then = [{ if: "lit", then: [{ check: { skill: "话术" }, then: ["stain"] }] }];
      s.procedures.push({ id: "coax", name: "套话", then });
      s.items[0].actions.push({ verb: "问", then: [{ call: "coax" }] });
    },
    "items[0].actions[1].then[0].call",
    "话术",
  ],
  [
    "unknown-field",
    (_, w) => Object.assign(w.win.steps[4], { expcet: "lit" }),
    "walkthroughs.win.steps[4].expcet",
    "expcet",
  ],
  [
    "unmeetable-dc",
    set((s) => s.locations[1].actions[0], { dc: 61 }),
    "locations[1].actions[0].dc",
    "61",
  ],
  [
    "check-without-skill",
    set((s) => s.items[0].actions[0], { dc: 50 }),
    "items[0].actions[0].dc",
    "dc",
  ],
  [
    "beat-never-ready",
    (s) => s.beats.push({ id: "b", title: "乙", status: "locked", ready_when: "拿到钥匙" }),
    "beats[1].ready",
    "拿到钥匙",
  ],
  ["missing-asset", set((s) => s.facts[0], { image: "study.jpg" }), "facts[0].image", "study.jpg"],
  [
    "leaked-secret",
    set((s) => s.npcs[0], { description: "原来女仆，就是凶手！" }),
    "npcs[0].description",
    "女仆就是凶手",
  ],
  [
    "leaked-secret",
    set((s) => s.locations[1].actions[0], { else: [{ say: "女仆就是凶手" }] }),
    "locations[1].actions[0].else[0].say",
    "木匣",
  ],
  [
    "leaked-secret",
    (s) => {
      s.items[1].keeper.secrets = ["座钟后面有一个暗扣。它能打开地窖。"];
      s.npcs[0].description = "她说：座钟后面有一个暗扣。";
    },
    "npcs[0].description",
    "座钟后面有一个暗扣",
  ],
  [
    "leaked-clue",
    (s) => {
      s.facts[0].text = "A catch behind the clock.";
      s.locations[0].description = "A dusty hall. A catch behind the clock.";
    },
    "locations[0].description",
    "A catch behind the clock",
  ],
  [
    "odd-skill",
    set((s) => s.investigators[0].skills, { 聆听: 5000 }),
    "investigators[0].skills.聆听",
    "5000",
  ],
  [
    "unmatched-related",
    set((s) => s.items[1].keeper.related[0], { name: "书屋" }),
    "items[1].keeper.related[0].name",
    "书屋",
  ],
  ["unreachable-location", (s) => s.locations[1].exits.pop(), "locations[2]", "cellar"],
  [
    "unreachable-ending",
    (s) => s.endings.push({ id: "lost", title: "迷路" }),
    "endings[2].when",
    "lost",
  ],
  ["sealed-container", (s) => s.items[1].actions.pop(), "items[2].at", "box"],
  ["ignored-place", set((s) => s.events[0], { at: "hall" }), "events[0].at", "hall"],
  ["blank-text", set((s) => s.items[0], { name: " " }), "items[0].name", "name"],
  ["no-answer", does({ ask: "谁？", answers: [] }), `${DOES}.answers`, "谁？"],
  ["no-clock", (s) => delete s.clock, "intro", "{{time}}"],
  [
    "stale-walkthrough",
    (_, w) => Object.assign(w.win.steps[4], { to: "attic" }),
    "walkthroughs.win.steps[4].to",
    "attic",
  ],
  [
    "bad-walkthrough",
    (_, w) => Object.assign(w.win.steps[4], { rolls: "9" }),
    "walkthroughs.win.steps[4].rolls",
    "9",
  ],

  ["unused", (s) => s.switches.push({ id: "spare", name: "备用" }), "switches[1]", "spare"],
  [
    "never-read",
    (s) => [s.switches.push({ id: "spare", name: "备用" }), does("spare")(s)],
    "switches[1]",
    "spare",
  ],
  ["never-placed", (s) => s.items.push({ id: "coin", name: "硬币" }), "items[3]", "coin"],
  ["no-pages", (s) => s.events.push({ id: "idle", name: "闲" }), "events[1]", "idle"],
  ["unused-asset", (s) => delete s.locations[1].image, "assets", "study.png"],
];

/** These are about ids and keys themselves, or about what only an edit of the file can bring in. */
const ABOUT_THE_FILE = /-id$|^unknown-(f|switch)|^wrong-shape$/;
const RAW =
  /\b(hall|study|cellar|box|key|lamp|maid|talk|lit|stain|noise|null|spare|dc|auto|take|ready|call|assets)\b(?!\.)|\[|\{"/;

const placeOf = ({ at }) =>
  pathText(at.table === "head" ? at.path : [at.table, at.index, ...at.path]);

test("a good scenario has no problems at all", () => {
  expect(check(house)).toEqual([]);
});

test.each(CASES.map(([code, fault, place, quoted]) => ({ code, fault, place, quoted })))(
  "$code at $place",
  ({ code, fault, place, quoted }) => {
    const broken = edited(({ scenario, walkthroughs }) => fault(scenario, walkthroughs));
    const isIt = (diagnostic) => diagnostic.code === code && placeOf(diagnostic) === place;
    const all = check(broken);
    expect(all.map((each) => `${each.code} ${placeOf(each)}`)).toContain(`${code} ${place}`);
    const found = all.find(isIt);
    expect(diagnosticText(found, "zh", "file")).toContain(quoted);
    expect(diagnosticText(found, "en", "file")).toContain(quoted);
    if (!ABOUT_THE_FILE.test(code)) {
      const shown = [
        diagnosticText(found, "zh"),
        ...found.remedies.map((r) => remedyText(r, "zh")),
      ];
      expect(shown.join()).not.toMatch(RAW);
    }
    if (found.severity !== "error") expect(all[0].severity).not.toBe("error");

    for (const remedy of found.remedies) {
      expect(remedyText(remedy, "zh")).not.toBe(remedyText(remedy, "en"));
      const mended = check(edited((draft) => applyRemedy(draft, found.at, remedy), broken));
      expect(mended.filter(isIt), remedyText(remedy, "en")).toEqual([]);
    }
  },
);

test("every code has a case here, and a row in the docs under its severity", () => {
  expect(new Set(CASES.map(([code]) => code))).toEqual(new Set(CODES));
  const docs = readFileSync(new URL("../../../docs/problems.md", import.meta.url), "utf8");
  const documented = docs
    .split(/^## /m)
    .slice(1)
    .flatMap((section) =>
      [...section.matchAll(/^\| `([a-z-]+)` \|/gm)].map(
        ([, code]) => `${section.match(/^\w+/)[0].toLowerCase()} ${code}`,
      ),
    );
  expect(documented).toEqual(CODES.map((code) => `${severityOf(code)}s ${code}`));
});
