import {
  checkInSteps,
  checkScenario,
  isError,
  nextStretch,
  Survey,
  timingsOf,
} from "@casewright/engine/analysis";
import { deleteRecord, renameId, renameRecord, renameState } from "@casewright/engine/edit";
import { playerScenario } from "@casewright/engine/publish";
import { clueTable, storyGraph, timeline } from "@casewright/engine/story";
import fc from "fast-check";
import { expect, test } from "vitest";
import { generatedForParties, saltWell } from "../conformance";
import { edited } from "../house";
import { partySample } from "../sample";
import { does, endsAt, fighter, needs } from "./changes";

const changed = (...changes) => edited(({ scenario }) => changes.map((change) => change(scenario)));
const town = (s) => {
  s.regions = [{ id: "town", name: "镇上" }];
  Object.assign(s.locations[0], { region: "town", travel: true });
  s.locations.push({
    id: "well",
    title: "井",
    region: "town",
    travel: "stain",
    closed: "不认得路",
  });
};

test("the live check notices when a person loses their HP, or a member's state its source", () => {
  const before = changed(
    fighter(),
    needs({ resource: { who: "maid", id: "hp", lt: 3 } }),
    needs("lin:跛"),
    does("pc:跛"),
  );
  const after = edited(
    ({ scenario }) => [delete scenario.npcs[0].hp, scenario.items[0].actions[0].then.pop()],
    before,
  );
  const survey = new Survey();
  [...checkInSteps(before.scenario, {}, survey), ...checkInSteps(after.scenario, {}, survey)];
  expect(survey.diagnostics.map(({ code }) => code)).toEqual(["no-hp", "never-set"]);
});

test("a region's id, name and deletion reach its locations and the steps that travel", () => {
  const project = edited(({ scenario, walkthroughs }) => {
    town(scenario);
    walkthroughs.win.steps.unshift({ do: "go", to: "well", via: "镇上" });
  });
  const region = { table: "regions", index: 0 };
  const renamed = edited(
    (draft) => [renameId(draft, "town", "city"), renameRecord(draft, region, "城里")],
    project,
  );
  expect(renamed.scenario.locations[3].region).toBe("city");
  expect(renamed.walkthroughs.win.steps[0].via).toBe("城里");
  const { locations } = edited((draft) => deleteRecord(draft, region), project).scenario;
  expect(locations[3]).toEqual({ id: "well", title: "井" });
});

test("a member's state is renamed for the actor too", () => {
  const member = { table: "investigators", index: 0 };
  const renamed = edited(
    (draft) => renameState(draft, member, "跛", "瘸"),
    changed(does("pc:跛"), needs("lin:跛")),
  );
  expect(renamed).toEqual(changed(does("pc:瘸"), needs("lin:瘸")));
});

test("the clue table and the story follow travel, fights and degrees of success", () => {
  const { scenario } = changed(town, fighter({ states: ["hostile"] }), (s) => {
    s.facts.push(...["rope", "scar", "ring"].map((id) => ({ id, name: id })));
    s.locations[3].actions = [{ verb: "看", reveals: ["rope"] }];
    s.npcs[0].actions = [
      { verb: "搜身", need: ["maid:down"], reveals: ["scar"] },
      { verb: "打量", skill: "心理学", on: { hard: ["ring"] } },
    ];
  });
  const rolls = clueTable(scenario).map(({ sources: [{ rolls, earlier }] }) =>
    [...earlier, ...rolls].map(({ check }) => [check.skill, check.difficulty].join("")),
  );
  expect(rolls).toEqual([["侦查"], ["侦查"], ["斗殴"], ["心理学hard"]]);
  expect(storyGraph(scenario).edges).toContainEqual({ from: 0, to: 1, via: "well", blocks: false });
});

test("the game's file has no handout but its reader's, and no keeper's text", () => {
  const handouts = (reader) =>
    playerScenario(partySample, reader).investigators.flatMap(({ id, handout }) =>
      handout ? id : [],
    );
  expect([handouts(), handouts("pc.ji")]).toEqual([[], ["pc.ji"]]);
  expect(JSON.stringify(playerScenario(partySample))).not.toMatch(
    /"(reward|about|keeper|chapters)"/,
  );
});

test("real modules have no problems, and generated ones no errors", () => {
  expect([partySample, saltWell.scenario].flatMap((scenario) => checkScenario(scenario))).toEqual(
    [],
  );
  expect(
    generatedForParties.flatMap(({ scenario }) => checkScenario(scenario).filter(isError)),
  ).toEqual([]);
});

test("the next stretch of a condition is where a minute-by-minute search finds it", () => {
  const hour = fc.nat(24).map((n) => `${n}:00`);
  const law = fc.property(
    hour,
    hour,
    hour,
    fc.nat(3000),
    fc.nat(3000),
    fc.boolean(),
    (clock_start, a, b, gte, now, not) => {
      const scenario = { clock: "t", clock_start };
      const hours = { hours: [a, b] };
      const ways = timingsOf(scenario, {
        all: [not ? { not: hours } : hours, { clock: { id: "t", gte } }],
      });
      const [start, from, until] = [clock_start, a, b].map(
        (time) => (Number.parseInt(time, 10) % 24) * 60,
      );
      const holds = (minute) => {
        const time = (start + minute) % 1440;
        return (
          minute >= gte &&
          (from <= until ? time >= from && time < until : time >= from || time < until) !== not
        );
      };
      const minutes = Array.from({ length: 6000 }, (_, n) => now + n);
      const first = minutes.find(holds);
      const last = minutes.find((minute) => minute > first && !holds(minute)) ?? Infinity;
      expect(ways[0] && nextStretch(scenario, ways[0], now)).toEqual(
        first === undefined ? undefined : { from: first, until: last },
      );
    },
  );
  fc.assert(law, { seed: 13, numRuns: 200 });
});

test("the timeline has what happens when, and where people go if nobody interferes", () => {
  const at = (gte) => ({ clock: { id: "minutes", gte } });
  const { scenario } = changed(endsAt(600), (s) => {
    s.rules = [
      { when: at(60), then: ["talk:A"] },
      { when: { all: [at(120), "stain"] }, then: [{ move: { who: "maid", to: null } }] },
      { when: at(700) },
    ];
    s.pages[1].at = "study";
  });
  const { moments, people, deadline } = timeline(scenario);
  expect(moments.map(({ kind, from, conditional }) => [kind, from, conditional])).toEqual([
    ["happens", 60, false],
    ["happens", 120, true],
    ["ends", 600, false],
  ]);
  expect(deadline).toBe(600);
  expect(people[0].stays).toEqual([
    { from: 0, until: 60, at: "hall" },
    { from: 60, until: 600, at: "study" },
  ]);
});
