import { diagnosticText } from "@casewright/engine/analysis";
import { expect, test } from "vitest";
import { edited } from "../house";
import { check, does, doubling, endsAt, fighter, NIGHT, needs, set } from "./changes";

const SOUND = {
  "a once page lets a lower one through": set((s) => s.pages[1], { when: undefined, once: true }),
  "a higher page asks for more": (s) => {
    s.pages[0].when = { variable: { id: "knocks", lt: 9 } };
    s.pages[1].when = { all: ["talk:A", { variable: { id: "knocks", lt: 5 } }] };
  },
  "an auto page unsets its own condition": set((s) => s.pages[1], {
    trigger: "auto",
    then: [{ unset: "talk:A" }],
  }),
  "an auto page hands over through a procedure": (s) => {
    s.procedures[0].then.push("talk:A");
    Object.assign(s.pages[0], {
      trigger: "auto",
      then: [{ call: "noise" }, { variable: { id: "knocks", add: 1 } }],
    });
  },
  "a retry costs time": (s) =>
    s.items[0].actions.push({ verb: "修", skill: "机械维修", once: false, time: 5, then: ["lit"] }),
  "a retry hurts": (s) =>
    s.items[0].actions.push({
      verb: "修",
      skill: "机械维修",
      once: false,
      then: ["lit"],
      else: [{ resource: { hp: -1 } }],
    }),
  "a second investigator meets the dc": (s) => {
    s.locations[1].actions[0].dc = 70;
    s.investigators.push({ id: "qin", name: "秦", hp: 9, san: 40, skills: { "Spot Hidden": 70 } });
  },
  "an effect unlocks a beat": (s) => {
    s.beats.push({ id: "b", title: "乙", status: "locked", ready_when: "点灯之后" });
    does("b:available")(s);
  },
  "an outcome that reveals a fact tells the secret": (s) => {
    s.locations[1].actions[0].text = "女仆就是凶手";
    does({ if: "lit", then: [{ say: "女仆就是凶手" }, "stain"] })(s);
  },
  "a clue is repeated once it is known": (s) => {
    s.facts[0].text = "座钟后面有一个暗扣。";
    s.locations[0].description = [{ text: "门厅。" }, { when: "stain", text: s.facts[0].text }];
    s.endings[0].text = s.facts[0].text;
  },
  "a specialisation is on no sheet": set((s) => s.locations[1].actions[0], {
    skill: "生存（沼泽）",
    dc: 10,
  }),
  "only an effect leads to a location": (s) => {
    s.locations.push({ id: "well", title: "井" });
    does({ move: { who: "pc", to: "well" } })(s);
  },
  "only travel leads to a location": (s) => {
    s.regions = [{ id: "town", name: "镇上" }];
    Object.assign(s.locations[0], { region: "town", travel: false });
    s.locations.push({ id: "well", title: "井", region: "town", travel: "lit" });
  },
  "a fight brings a person down": (s) => [
    fighter()(s),
    does("maid:hostile")(s),
    needs("maid:down")(s),
  ],
  "a weapon gets through the armour": (s) => {
    fighter({ armor: 7, states: ["hostile"] })(s);
    s.items[0].weapon = { skill: "斗殴", damage: "1d4", impale: true };
  },
  "a strong investigator gets through the armour": (s) => {
    fighter({ armor: 6, states: ["hostile"] })(s);
    Object.assign(s.investigators[0].skills, { STR: 70, SIZ: 70 });
  },
  "an effect gets through the armour": (s) => {
    fighter({ armor: 99, states: ["hostile"] })(s);
    does({ resource: { who: "maid", hp: -9 } })(s);
  },
  "the actor's state is a member's, and the reverse": (s) => {
    does("pc:中毒", "lin:跛")(s);
    needs({ any: ["lin:中毒", "pc:跛", "lin:acting"] })(s);
  },
  "the hours come just in time": (s) => [endsAt(22 * 60)(s), needs(NIGHT)(s)],
  "the clock can be turned back": (s) => {
    for (const change of [
      endsAt(60),
      needs(NIGHT),
      does({ variable: { id: "minutes", set: -200 } }),
    ])
      change(s);
  },
  "a skill is raised to meet the dc": (s) => {
    s.locations[1].actions[0].dc = 70;
    does({ skill: { id: "侦查", add: 10 } })(s);
  },
  "a retry costs a turn in a fight": (s) => {
    fighter({ states: ["hostile"] })(s);
    s.npcs[0].actions = [
      { verb: "劝", need: ["maid:hostile"], skill: "说服", once: false, then: ["lit"] },
    ];
  },
  "an auto page waits until its hours are over": set((s) => s.pages[1], {
    trigger: "auto",
    when: NIGHT,
    then: [{ wait: "6:00" }],
  }),
  "a handout tells a secret": set((s) => s.investigators[0], { handout: "你知道女仆就是凶手。" }),
  "an effect brings an item in": (s) => [
    s.items.push({ id: "coin", name: "硬币" }),
    does("coin:held")(s),
  ],
  "a built-in ending is given text, or used undeclared": (s) => [
    s.endings.push({ id: "dead", title: "死" }),
    does({ end: "insane" })(s),
  ],
  "the keeper's notes hold braces": set((s) => s.items[1].keeper, { notes: "{{随便}}" }),
  "two branches each stay under the limit": (s) => {
    s.procedures.push(...doubling(16));
    does({ if: "lit", then: [{ call: "p15" }], else: [{ call: "p15" }] })(s);
  },
};

test.each(Object.entries(SOUND))("no false alarm when %s", (_, change) => {
  const found = check(edited(({ scenario }) => change(scenario)));
  expect(found.map((each) => diagnosticText(each, "en"))).toEqual([]);
});
