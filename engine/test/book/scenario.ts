import { escapeMarkdown } from "../../src/format";

/** A scenario that uses every field. `t` gives each of its texts, from a short name. */
export function scenarioOf(t) {
  const keeper = (name) => ({
    notes: escapeMarkdown(t(`${name} notes`)),
    secrets: [t(`${name} secret`)],
  });
  const say = (name) => [{ say: t(name) }];
  const gate = (name) => ({ need: ["id.switch"], refusal: t(`${name} refusal`) });
  return {
    format: 1,
    id: "id.scenario",
    title: t("title"),
    author: t("author"),
    language: "en",
    intro: `${t("intro")} {{pc}} {{time}} {{id.count}}`,
    keeper: {
      ...keeper("head"),
      enables: [t("enables")],
      related: [{ kind: "", name: t("hall") }],
    },
    start: "id.hall",
    clock: "id.clock",
    clock_start: "19:00",
    time: 1,
    investigators: [
      {
        id: "id.pc",
        name: t("investigator"),
        hp: 9,
        san: 50,
        skills: { Listen: 40 },
        keeper: keeper("pc"),
      },
    ],
    locations: [
      {
        id: "id.hall",
        title: t("hall"),
        description: [{ text: t("day") }, { when: "id.event:A", text: t("night") }],
        keeper: keeper("hall"),
        exits: [
          { to: "id.yard", via: t("door"), time: 3, then: say("creak"), keeper: keeper("exit") },
          { to: "id.crypt", via: t("hatch"), ...gate("exit") },
        ],
        actions: [
          {
            verb: t("search"),
            skill: ["Listen", "Law"],
            dc: 20,
            bonus: [{ when: "id.npc:calm", add: 1 }],
            secret: true,
            once: false,
            time: 5,
            push: say("pushed"),
            text: t("found"),
            reveals: ["id.fact"],
            resource: { san: -2 },
            else: [{ call: "id.procedure" }],
            keeper: keeper("action"),
            ...gate("action"),
          },
        ],
      },
      { id: "id.yard", title: t("yard"), exits: [{ to: "id.hall", via: t("door") }] },
      { id: "id.crypt", title: t("crypt"), exits: [{ to: "id.yard", via: t("chute") }] },
    ],
    items: [
      { id: "id.box", name: t("box"), description: t("box look"), at: "id.hall", when: "id.fact" },
      { id: "id.key", name: t("key"), at: "id.box", takeable: true, keeper: keeper("key") },
      { id: "id.pen", name: t("carried"), description: t("pen look"), at: "inv.pc" },
      { id: "id.ring", name: t("ring"), at: "id.npc", takeable: true },
      { id: "id.ash", name: t("ash"), at: null, actions: [{ verb: t("sift"), once: true }] },
    ],
    npcs: [
      { id: "id.npc", name: t("person"), description: t("face"), at: "id.yard", states: ["calm"] },
    ],
    facts: [{ id: "id.fact", name: t("fact"), text: t("fact text"), keeper: keeper("fact") }],
    switches: [{ id: "id.switch", name: t("switch"), on: false, keeper: keeper("switch") }],
    variables: [
      { id: "id.clock", name: t("clock") },
      { id: "id.count", name: t("count"), value: 2, min: 0, max: 30, keeper: keeper("count") },
    ],
    events: [{ id: "id.event", name: t("event"), keeper: keeper("event") }],
    pages: [
      { event: "id.event", page: 1, trigger: "enter", once: true, then: ["id.event:A"] },
      {
        event: "id.event",
        page: 2,
        when: { at_least: 1, of: ["id.event:A", { resource: { id: "hp", lt: 4 } }] },
        at: "id.crypt",
        description: t("scene"),
        verb: t("fight"),
        time: 2,
        hold: true,
        keeper: keeper("page"),
        then: [
          { say: t("line"), who: "id.npc" },
          { note: t("note") },
          { sanity: "0/1d6", shock: say("shock") },
          {
            prompt: t("prompt"),
            choice: [{ label: t("option"), ...gate("option"), then: [{ end: "id.end" }] }],
          },
          {
            ask: t("riddle"),
            answers: [t("answer")],
            clue: "id.fact",
            then: say("right"),
            else: say("wrong"),
          },
          { check: { skill: "Dodge", bonus: -1 }, else: [{ resource: { hp: -1 } }] },
          {
            if: "id.key:held",
            then: [{ switch: "id.switch", on: true }],
            else: [{ move: { who: "pc", to: "id.hall" } }],
          },
        ],
      },
    ],
    procedures: [
      {
        id: "id.procedure",
        name: t("passage"),
        keeper: keeper("passage"),
        then: [{ variable: { id: "id.count", add: 3 } }],
      },
    ],
    rules: [
      {
        id: "id.rule",
        name: t("rule"),
        when: { clock: { id: "id.clock", gte: 90 } },
        repeat: false,
        then: say("bell"),
        keeper: keeper("rule"),
      },
    ],
    beats: [
      {
        id: "id.beat",
        title: t("beat"),
        ready_when: t("ready"),
        ready: "id.fact",
        done: "id.switch",
        done_then: say("done"),
        keeper: keeper("beat"),
      },
    ],
    endings: [
      {
        id: "id.end",
        title: t("ending"),
        text: t("epilogue"),
        win: true,
        keeper: keeper("ending"),
      },
    ],
  };
}

/** The texts of a scenario made with `(name) => "<name>"`. */
export const everyText = (scenario) => [...new Set(JSON.stringify(scenario).match(/<[\w ]+>/g))];
