/** Small scenarios in styles unlike the samples', each of which can be won. */
import type { Condition, Effect, Location, Scenario } from "@casewright/schemas";

const named = (id: string) => ({ id, name: id });
const count = (id: string, rest: object) => ({ variable: { id, ...rest } }) as Condition & Effect;
const counter = (id: string, value: number, max: number) => ({ ...named(id), value, min: 0, max });
const sheet = { 侦查: 55, 斗殴: 55, 闪避: 40, 力量: 60, 体型: 60, 敏捷: 60, 机械维修: 45 };

/** Locations in a row, each open to its neighbours. */
const row = (ids: string[], more: Record<string, Partial<Location>> = {}): Location[] =>
  ids.map((id, at) => {
    const near = [ids[at - 1], ids[at + 1]].flatMap((to) => (to ? { to, via: to } : []));
    return { id, title: id, ...more[id], exits: [...near, ...(more[id]?.exits ?? [])] };
  });

const scenario = (id: string, locations: Location[], rest: Partial<Scenario>): Scenario => ({
  format: 2,
  id,
  title: id,
  start: locations[0]?.id as string,
  investigators: [{ ...named("sleuth"), hp: 12, san: 60, skills: sheet }],
  locations,
  ...rest,
});

const endings = (won: Condition, lost?: Condition) => [
  { id: "won", title: "won", win: true, when: won },
  ...(lost ? [{ id: "lost", title: "lost", when: lost }] : []),
];

/** Five passengers, a boat for two, and each quarrels with the next if they are left together. */
function ferry(): Scenario {
  const all = ["hound", "fox", "goose", "beetle", "beans"];
  const at = (who: string, is: string) => ({ at: { who, is } });
  const items = all.map((id) => ({
    ...named(id),
    at: "near",
    actions: [
      {
        verb: "load",
        need: [{ not: `${id}:held` }, count("load", { lt: 2 })],
        then: [`${id}:held`, count("load", { add: 1 })],
      },
      {
        verb: "land",
        need: [`${id}:held`],
        then: [{ move: { who: id, to: "here" } }, count("load", { sub: 1 })],
      },
    ],
  }));
  const quarrels = ["near", "far"].flatMap((bank) =>
    all.slice(1).map((id, before) => ({
      all: [at(id, bank), at(all[before] as string, bank), { not: `${bank}:here` }],
    })),
  );
  return scenario("ferry", row(["near", "far"]), {
    items,
    variables: [counter("load", 0, 2)],
    endings: endings({ all: all.map((id) => at(id, "far")) }, { any: quarrels }),
  });
}

/** The same hour again and again: only what was learnt is kept, and each lesson has its minute. */
function timeLoop(): Scenario {
  const cars = ["van", "third", "diner", "second", "lounge", "sleeper", "cab"];
  const lessons = [4, 1, 6, 2, 5, 3].map((car, at) => ({ car, id: `lesson${at}`, at }));
  const more = Object.fromEntries(
    lessons.map(({ car, id, at }) => {
      const minute = count("clock", { gte: 50 - 5 * at, lte: 55 - 5 * at });
      const need = [
        minute,
        ...(at > 0 ? [`lesson${at - 1}`] : []),
        ...(at % 2 ? ["pass:held"] : []),
      ];
      return [cars[car], { actions: [{ verb: "listen", need, reveals: [id] }, { verb: "sit" }] }];
    }),
  );
  const again = [
    count("clock", { set: 0 }),
    { move: { who: "pass", to: "diner" } },
    { move: { who: "pc", to: "van" } },
    { resource: { san: -3 } },
  ];
  return scenario("time-loop", row(cars, more), {
    clock: "clock",
    time: 5,
    variables: [counter("clock", 0, 100)],
    items: [{ ...named("pass"), at: "diner", takeable: true }],
    facts: lessons.map(({ id }) => named(id)),
    rules: [{ when: count("clock", { gte: 60 }), repeat: true, then: again }],
    endings: endings("lesson5"),
  });
}

/** Buy cheap, sell dear and pay the tolls, until the ransom is saved. */
function caravan(): Scenario {
  const trade = (good: string, price: number) => ({
    verb: `${price > 0 ? "sell" : "buy"} ${good}`,
    need:
      price > 0
        ? [count(good, { gte: 1 })]
        : [count("coins", { gte: -price }), count(good, { lt: 4 })],
    then: [count("coins", { add: price }), count(good, { add: -Math.sign(price) })],
  });
  const ransom = { verb: "ransom", need: [count("coins", { gte: 90 })], then: ["freed"] };
  const towns = row(["coast", "ford", "oasis", "pass", "citadel"], {
    coast: { actions: [trade("salt", -2), trade("silk", 11)] },
    oasis: { actions: [trade("salt", 4)] },
    citadel: { actions: [trade("salt", 6), trade("silk", -7), ransom] },
  });
  for (const exit of towns.flatMap(({ exits = [] }) => exits))
    Object.assign(exit, {
      time: 1,
      need: [count("coins", { gte: 1 })],
      then: [count("coins", { sub: 1 })],
    });
  return scenario("caravan", towns, {
    clock: "clock",
    variables: [
      named("clock"),
      counter("coins", 12, 200),
      counter("salt", 0, 4),
      counter("silk", 0, 4),
    ],
    switches: [named("freed")],
    endings: endings("freed", count("clock", { gte: 60 })),
  });
}

/** Each of ten bells turns over its own shutter and those of two others. */
function shutters(): Scenario {
  const ids = Array.from({ length: 10 }, (_, at) => `tower${at}`);
  const shutter = (at: number) => `shutter${at % ids.length}`;
  const turn = (id: string) => ({ if: id, then: [{ unset: id }], else: [id] });
  const ring = (at: number) => ({
    verb: "ring",
    then: [at, at + 1, at + 4].map(shutter).map(turn),
  });
  const more = Object.fromEntries(ids.map((id, at) => [id, { actions: [ring(at)] }]));
  return scenario("shutters", row(ids, more), {
    switches: ids.map((_, at) => named(shutter(at))),
    endings: endings({ all: ids.map((_, at) => shutter(at)) }),
  });
}

/** Three hold a farm for three nights. Whatever door is not barred by then lets something in. */
function siege(): Scenario {
  const doors = ["porch", "dairy", "loft"];
  const bar = (door: string) => ({
    verb: "bar",
    skill: "机械维修",
    once: false,
    time: 120,
    need: [count("planks", { gte: 1 }), { not: `barred-${door}` }],
    then: [`barred-${door}`, count("planks", { sub: 1 })],
  });
  const more = {
    ...Object.fromEntries(doors.map((door) => [door, { actions: [bar(door)] }])),
    hearth: { actions: [{ verb: "sleep", then: [{ wait: "06:00" }] }] },
    barn: { actions: [{ verb: "saw", time: 90, then: [count("planks", { add: 1 })] }] },
  };
  const night = doors.map((door) => ({
    if: `barred-${door}`,
    then: [{ unset: `barred-${door}` }],
    else: [{ move: { who: `thing-${door}`, to: "here" } }],
  }));
  const thing = { hp: 12, states: ["hostile"], sanity: "0/1d6", skills: { 敏捷: 50, 闪避: 25 } };
  const attacks = [{ name: "claw", skill: 45, damage: "1d6" }];
  return scenario("siege", row(["hearth", ...doors, "barn"], more), {
    party: { min: 3, max: 3 },
    investigators: ["a", "b", "c"].map((id) => ({ ...named(id), hp: 12, san: 55, skills: sheet })),
    clock: "clock",
    clock_start: "08:00",
    time: 10,
    variables: [named("clock"), counter("planks", 1, 3)],
    switches: doors.map((door) => named(`barred-${door}`)),
    npcs: doors.map((door) => ({ ...named(`thing-${door}`), at: null, ...thing, attacks })),
    rules: [{ daily: "23:00", then: night }],
    endings: endings(count("clock", { gte: 4200 })),
  } as Partial<Scenario>);
}

export const makeStyles = (): Scenario[] => [ferry(), timeLoop(), caravan(), shutters(), siege()];
