/** Random scenarios in the shape of a one-shot, as a check on what the solver was not tuned on. */
import type { Condition, Effect, Location, Scenario } from "@casewright/schemas";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const SEARCHES = ["侦查", "聆听", "图书馆使用", "心理学", "潜行"];
const SKILLS = [...SEARCHES, "锁匠", "说服", "斗殴", "手枪", "闪避", "急救"];

const variable = <Rest>(id: string, rest: Rest) => ({ variable: { id, ...rest } });
const named = (id: string) => ({ id, name: id });

export function drawFrom(seed: number) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const int = (low: number, high: number) => uniformInt(generator, low, high);
  const pick = <Option>(...options: Option[]) => options[int(0, options.length - 1)] as Option;
  return { int, pick, odds: (percent: number) => int(1, 100) <= percent };
}

/**
 * 18 to 24 locations, the last few below a one-way drop that may be taken without the lamp. It has
 * locked doors, pushed rolls, sanity scenes, three people, an alarm, a fight and a deadline.
 */
export function makeStory(seed: number): Scenario {
  const { int, pick, odds } = drawFrom(seed);
  const times = (count: number, make: (position: number) => unknown) => {
    for (let position = 0; position < count; position++) make(position);
  };

  const size = int(18, 24);
  const above = size - int(4, 6);
  const locations = Array.from({ length: size }, (_, position) => {
    return { id: `room${position}`, title: `room${position}`, exits: [], actions: [] };
  }) as (Location & Required<Pick<Location, "exits" | "actions">>)[];
  const room = (position: number) => locations[position] as (typeof locations)[number];
  const upstairs = () => room(int(0, above - 1)).id;
  const tables: Required<
    Pick<Scenario, "items" | "npcs" | "facts" | "events" | "pages" | "rules">
  > = { items: [], npcs: [], facts: [], events: [], pages: [], rules: [] };
  const { items, npcs, facts, events, pages, rules } = tables;

  const join = (from: number, to: number, need: Condition[] = [], back = true) => {
    const way = {
      via: `way${from}-${to}-${room(from).exits.length}`,
      ...(odds(30) && { time: pick(5, 10, 15) }),
    };
    room(from).exits.push({ ...way, to: room(to).id, need });
    if (back) room(to).exits.push({ ...way, to: room(from).id });
  };
  const setback = (): Effect[] => [
    pick<Effect>(
      { sanity: "0/1d3" },
      { resource: { hp: "-1d3" } },
      variable("alarm", { add: 1 }),
      variable("clock", { add: 10 }),
    ),
  ];
  const horror = (): Effect => ({
    sanity: pick("0/1d3", "1/1d4", "1/1d6", "1/1d8"),
    shock: setback(),
  });

  const hideItem = (at: string) => {
    const id = `item${items.length}`;
    const box = odds(50) ? `box${items.length}` : undefined;
    items.push({ ...named(id), takeable: true, at: box ?? at });
    if (box) {
      const [need, open] = [[{ not: `${box}:open` }], `${box}:open`];
      const picking = { verb: "撬", need, skill: "锁匠", push: setback(), then: [open] };
      const smashing = { verb: "砸", need, time: 15, then: [open, variable("alarm", { add: 1 })] };
      items.push({ ...named(box), at, actions: [picking, smashing] });
    }
    return `${id}:held`;
  };
  const newFact = () => {
    facts.push(named(`fact${facts.length}`));
    return `fact${facts.length - 1}`;
  };
  /** Hides an item or a fact between two locations, and gives the mark of having it. */
  const hide = (first: number, last: number) => {
    if (odds(45)) return hideItem(room(int(first, last)).id);
    const id = newFact();
    const [reveals, then] = [[id], odds(40) ? [horror()] : []];
    const roll = { skill: pick(...SEARCHES), ...(odds(60) && { push: setback() }) };
    room(int(first, last)).actions.push({ verb: `查${id}`, ...roll, reveals, then });
    const slowly = { verb: `细查${id}`, time: pick(20, 30), need: [{ not: id }], reveals };
    if (odds(90)) room(int(first, last)).actions.push(slowly);
    return id;
  };

  for (let to = 1; to < above; to++)
    join(int(Math.max(0, to - 5), to - 1), to, to > 3 && odds(30) ? [hide(0, to - 1)] : []);
  for (const from of [int(0, above - 3), int(0, above - 3)]) join(from, from + 2);
  times(5, () => hide(0, above - 1));
  const lamp = hide(0, above - 1);
  const rite = [hide(0, above - 1), hide(0, above - 1), hide(above, size - 2)];
  const beaten = variable("foe", { lte: 0 });
  join(above - 1, above, odds(60) ? [lamp] : [], false);
  for (let to = above + 1; to < size; to++)
    join(to - 1, to, to === above + 1 ? [lamp] : to === size - 1 ? [beaten] : []);
  room(size - 1).actions.push(
    { verb: "封", need: [{ at_least: 2, of: rite }], once: true, then: [horror(), "sealed"] },
    { verb: "逃", then: [{ end: "fled" }] },
  );

  times(3, (position) => {
    const event = `scene${position}`;
    events.push({ ...named(event), at: room(int(1, size - 1)).id });
    pages.push({ event, page: 1, trigger: "enter", once: true, then: [horror()] });
  });

  const [trust, spell, name] = [0, 1, 2].map((position) => {
    const [npc, event, proof] = [
      `person${position}`,
      `talk${position}`,
      pick(lamp, ...facts.map(({ id }) => id)),
    ];
    const told = newFact();
    npcs.push({ ...named(npc), at: upstairs() });
    events.push({ ...named(event), npc });
    const persuasion = { check: { skill: "说服", push: [`${event}:B`] }, then: [told] };
    const choice = [
      { label: "劝", need: [{ not: `${event}:A` }], then: [`${event}:A`, persuasion] },
      { label: "出示", need: [proof], then: [told] },
      { label: "告辞" },
    ];
    pages.push({ event, page: 1, then: [{ choice }] }, { event, page: 2, when: `${event}:B` });
    const later = variable("clock", { gte: int(6, 20) * 10 });
    if (odds(50)) pages.push({ event, page: 3, when: later, at: upstairs(), then: [told] });
    return told;
  }) as [string, string, string];

  if (npcs[0] && odds(60)) {
    npcs[0].actions = [{ verb: "邀请", need: [trust], once: true, then: ["follows"] }];
    const when = { all: ["follows", { not: "person0:here" }] };
    rules.push({ when, repeat: true, then: [{ move: { who: "person0", to: "here" } }] });
  }
  const caught = [{ resource: { hp: "-1d4" } }, variable("clock", { add: 30 })];
  rules.push({ when: variable("alarm", { gte: 3 }), then: caught });

  const bandage = { verb: "包扎", skill: "急救", resource: { hp: "1d3" } };
  items.push(
    { ...named("gun"), takeable: true, at: upstairs() },
    { ...named("kit"), takeable: true, at: upstairs(), actions: [bandage] },
  );
  events.push({ ...named("fight"), at: room(size - 2).id });
  const round = fightRound(room(size - 2).id, room(size - 3).id, odds(80) ? spell : undefined);
  pages.push(
    { event: "fight", page: 1, hold: true, time: 1, then: round },
    { event: "fight", page: 2, when: beaten },
  );

  const skills = Object.fromEntries(SKILLS.map((skill) => [skill, int(35, 70)]));
  return {
    format: 1,
    id: `story${seed}`,
    title: `story ${seed}`,
    start: "room0",
    clock: "clock",
    time: pick(2, 3, 5),
    investigators: [{ ...named("sleuth"), hp: int(10, 13), san: int(45, 65), skills }],
    locations,
    ...tables,
    switches: [named("sealed"), named("follows")],
    variables: [
      named("clock"),
      named("alarm"),
      { ...named("foe"), value: 12, min: 0, max: 12 },
      { ...named("shots"), value: int(2, 6), min: 0, max: 6 },
    ],
    beats: [{ id: "learn", title: "learn", done: { at_least: 3, of: facts.map(({ id }) => id) } }],
    endings: [
      { id: "best", title: "best", win: true, when: { all: ["sealed", name, "learn:done"] } },
      { id: "good", title: "good", win: true, when: "sealed" },
      { id: "fled", title: "fled" },
      { id: "late", title: "late", when: variable("clock", { gte: pick(480, 600, 720) }) },
    ],
  };
}

function fightRound(lair: string, behind: string, spell: string | undefined): Effect[] {
  const attack = (skill: string, dice: string) => ({
    check: { skill },
    then: [variable("foe", { sub: dice })],
  });
  const choice = [
    {
      label: "开枪",
      need: ["gun:held", variable("shots", { gte: 1 })],
      then: [variable("shots", { sub: 1 }), attack("手枪", "1d10")],
    },
    { label: "挥拳", then: [attack("斗殴", "1d4")] },
    ...(spell
      ? [{ label: "念咒", need: [spell], then: [{ sanity: "1/1d6" }, variable("foe", { set: 0 })] }]
      : []),
    {
      label: "逃跑",
      then: [{ check: { skill: "闪避" }, then: [{ move: { who: "pc", to: behind } }] }],
    },
  ];
  const bitten = { check: { skill: "闪避" }, else: [{ resource: { hp: "-1d4" } }] };
  return [
    { choice },
    { if: { all: [variable("foe", { gt: 0 }), `${lair}:here`] }, then: [bitten] },
  ];
}
