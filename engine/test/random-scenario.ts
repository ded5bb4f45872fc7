import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/**
 * A small scenario without errors, drawn from every form of condition, effect and record that the
 * format has. In format 2, its usual party has one, two or three members.
 */
export function randomScenario(seed, format = 1) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const int = (low, high) => uniformInt(generator, low, high);
  const pick = (...options) => options[int(0, options.length - 1)];
  const oneOf = (...makers) => pick(...makers)();
  const odds = (percent) => int(1, 100) <= percent;
  const maybe = (percent, make) => (odds(percent) ? make() : {});
  const some = (low, high, make) =>
    Array.from({ length: int(low, high) }, (_, position) => make(position));

  const isNew = format > 1;
  const ifNew = (...makers) => (isNew ? makers : []);
  const lately = (percent, make) => (isNew ? maybe(percent, make) : {});
  const rooms = some(2, 4, (position) => `room${position}`);
  const room = () => pick(...rooms);
  const item = () => pick("box", "key", "coin");
  const fact = () => pick("fact0", "fact1");
  const flag = () => pick("sw0", "sw1");
  const event = () => pick("ev0", "ev1");
  const beat = () => pick("beat0", "beat1");
  const skill = () => pick("侦查", "聆听", "开锁");
  const wide = odds(20);
  const timed = odds(60);
  const variable = () => pick("n", "n", "m");
  const comparison = (id, low, high) => ({
    id,
    [pick("eq", "ne", "gt", "gte", "gte", "lt", "lte")]: odds(10)
      ? { variable: variable() }
      : int(low, high),
  });
  const member = () => pick("pc0", "pc0", "pc1", "pc1", "pc2");
  const foe = () => pick("foe", "foe", "npc");
  // The clock starts two minutes before midnight.
  const hour = () => pick("23:58", "23:59", "00:00", "24:00", "00:01", "00:03");
  const changing =
    isNew && odds(35) ? pick("侦查", "侦查", "敏捷", "力量", "克苏鲁神话", "斗殴") : undefined;
  const sharedMark = () =>
    oneOf(
      flag,
      () => `${item()}:held`,
      () => "box:open",
      () => "npc:angry",
      () => `${event()}:${pick("A", "A", "B")}`,
      ...ifNew(() => pick(`${foe()}:hostile`, `${pick("pc", member())}:hurt`)),
    );

  const condition = (depth = 1, reach = true) =>
    oneOf(
      fact,
      sharedMark,
      sharedMark,
      () => `${room()}:${pick("here", "visited")}`,
      () => (reach ? `${pick("box", "key", "npc")}:here` : pick("pc0", "pc1")),
      () => `${beat()}:${pick("available", "done", "failed")}`,
      () => pick({ switch: flag(), on: odds(50) }, { event: event(), slot: "A", on: odds(50) }),
      () => ({ variable: comparison(variable(), -1, 3) }),
      () => ({ clock: comparison("t", 1, 6) }),
      () =>
        pick(
          { resource: comparison(pick("hp", "san"), 1, 4) },
          { skill: comparison(skill(), 30, 60) },
        ),
      () => ({ at: { who: pick("key", "npc"), is: pick(room(), "here", null) } }),
      () => ({
        check: {
          skill: skill(),
          result: pick("成功", "失败", "hard", "extreme", "critical", "大失败"),
        },
      }),
      ...ifNew(
        () => pick(member(), `${member()}:acting`, { fallen: true }, `${foe()}:down`),
        () =>
          pick(
            { resource: comparison("mp", 0, 2) },
            { resource: { who: foe(), ...comparison("hp", 0, 2) } },
            { skill: comparison(changing ?? "敏捷", 40, 99) },
          ),
        () => (timed ? { hours: [hour(), hour()] } : member()),
        () => ({ anyone: condition(0, reach) }),
      ),
      ...(depth > 0
        ? [
            () => ({ [pick("all", "any")]: some(0, 3, () => condition(depth - 1, reach)) }),
            () => ({ not: condition(depth - 1, reach) }),
            () => ({ not: condition(depth - 1, reach) }),
            () => ({ at_least: 2, of: some(2, 3, () => condition(depth - 1, reach)) }),
          ]
        : []),
    );
  const need = (percent) => maybe(percent, () => ({ need: [condition()] }));
  const guard = (percent) => ({
    ...need(percent),
    ...lately(20, () => ({
      refusal: "不行",
      ...maybe(60, () => ({ refusal_when: condition(0) })),
    })),
  });
  const contest = (depth, calls, { push }) => ({
    ...lately(50, () => ({ by: pick("actor", "lowest", "any", push ? "any" : "all") })),
    ...lately(push ? 0 : 25, () => ({
      against: pick({ who: "foe", skill: "力量" }, { value: pick(45, 70) }),
    })),
    ...lately(25, () => ({
      on: { [pick("hard", "extreme", "critical", "fumble")]: effects(depth - 1, calls) },
    })),
  });
  const check = (depth, calls) => {
    const plain = plainCheck(depth, calls);
    return { ...plain, ...contest(depth, calls, plain) };
  };
  const plainCheck = (depth, calls) => ({
    skill: odds(20) ? [skill(), skill()] : skill(),
    ...maybe(15, () => ({ dc: 50 })),
    ...maybe(25, () => ({ difficulty: pick("hard", "extreme") })),
    ...maybe(25, () => ({ bonus: pick(1, -2, [{ when: condition(0), add: 1 }]) })),
    ...maybe(25, () => ({ push: effects(depth - 1, calls, 0) })),
  });
  const amount = () =>
    pick(
      1,
      1,
      2,
      -1,
      0,
      "1d2",
      "-1d2+1",
      { variable: variable() },
      wide ? 40 : 3,
      ...ifNew("(1d2-1)*2", "1d2-1d2", "db"),
    );

  const effect = (depth, calls) => {
    const branches = () => ({
      then: effects(depth - 1, calls),
      else: effects(depth - 1, calls, 0),
    });
    return oneOf(
      fact,
      fact,
      sharedMark,
      sharedMark,
      () => ({ unset: sharedMark() }),
      () =>
        pick(
          { set_flag: flag() },
          { switch: flag(), on: odds(50) },
          { event: event(), slot: "A", on: odds(50) },
        ),
      () => pick({ say: "…" }, { note: "…" }, `${beat()}:${pick("available", "done", "failed")}`),
      () => ({
        move: pick(
          { who: "pc", to: pick(room(), room(), "here") },
          { who: "npc", to: pick(room(), "here", null) },
        ),
      }),
      () => ({
        move: { who: item(), to: pick(room(), "here", null, "box", "key", "npc", "inv.pc") },
      }),
      () => ({
        variable: {
          id: pick(variable(), variable(), variable(), "t"),
          [pick("add", "add", "add", "sub", "set", "mul", "div", "mod")]: amount(),
        },
      }),
      () =>
        pick(
          { resource: { [pick("hp", "san")]: pick(-1, -1, 1, "-1d2") } },
          odds(30) ? { end: pick("win", "lose") } : fact(),
        ),
      ...(calls ? [() => ({ call: "procedure" })] : []),
      ...ifNew(
        () =>
          pick(
            { resource: { mp: pick(-1, -2, 1) } },
            { resource: { hp: pick(-2, "-(1d2-1)", "-db", "-1d2*2"), san: pick(0, -1) } },
            { resource: { who: foe(), hp: pick(-1, 1, "-1d2") } },
            { revive: int(1, 2) },
          ),
        () => pick(`${foe()}:hostile`, timed ? { wait: hour() } : { revive: 1 }),
      ),
      ...(changing ? [() => ({ skill: { id: changing, add: pick(99, 99, -99, "1d2*50") } })] : []),
      ...(depth > 0
        ? [
            () => ({
              sanity: pick("0/1", "1/1d2", "0/1d2+3"),
              shock: effects(depth - 1, calls, 0),
            }),
            ...ifNew(
              () => ({ each: effects(pick(0, 0, depth - 1, 1), calls) }),
              () => pick({ sanity: pick("0/5", "db/(1d2+1)*2") }, { each: [{ sanity: "0/1" }] }),
              () => ({
                random: some(1, 3, () => ({
                  ...maybe(40, () => ({ weight: int(1, 3) })),
                  ...need(35),
                  then: effects(depth - 1, calls, 0),
                })),
              }),
            ),
            () => ({ if: condition(), ...branches() }),
            () => ({ check: check(depth, calls), ...branches() }),
            () => ({
              choice: some(1, 2, (n) => ({
                label: `option${n}`,
                ...guard(40),
                then: effects(depth - 1, calls, 0),
              })),
            }),
            () => ({
              ask: "no clue",
              answers: ["42"],
              ...maybe(60, () => ({ ask: "?", clue: condition() })),
              ...branches(),
            }),
          ]
        : []),
    );
  };
  const effects = (depth = 1, calls = true, least = 1) =>
    some(least, 2, () => effect(depth, calls));
  const time = () => maybe(25, () => ({ time: int(0, 3) }));
  const actions = (most) =>
    some(0, most, (position) => ({
      verb: `verb${position}`,
      ...guard(35),
      ...time(),
      ...maybe(45, () => ({ once: odds(80) })),
      ...maybe(30, () => ({ ...check(1, true), else: effects(0, true, 0) })),
      ...maybe(30, () => ({ reveals: [fact()], ...maybe(40, () => ({ resource: { san: -1 } })) })),
      then: effects(1, true, 0),
    }));
  const exit = (to) => ({
    to,
    via: pick("door", "door", "hatch"),
    ...guard(25),
    ...time(),
    ...maybe(12, () => ({ then: effects() })),
  });
  const pages = (id) =>
    some(0, 3, (position) => ({
      event: id,
      page: position + 1,
      ...maybe(position === 0 ? 20 : 90, () => ({ when: condition() })),
      ...maybe(35, () => ({ at: room() })),
      trigger: pick("action", "action", "enter", "auto"),
      once: odds(35),
      hold: odds(12),
      ...time(),
      then: effects(1, true, 0),
    }));

  const scenario = {
    format: 1,
    id: `random-${seed}`,
    title: `随机 ${seed}`,
    start: "room0",
    ...(timed && { clock: "t", time: pick(0, 1, 1, 2) }),
    investigators: [
      {
        id: "pc0",
        name: "甲",
        hp: int(1, 3),
        san: pick(2, 4, 7, 7, 60, 99),
        skills: { 侦查: 45, 聆听: 70 },
      },
      { id: "pc1", name: "乙", hp: 3, san: 6 },
    ],
    locations: rooms.map((id, position) => ({
      id,
      title: id,
      exits: [...rooms.slice(position + 1, position + 2), ...some(odds(80) ? 1 : 0, 1, room)].map(
        exit,
      ),
      actions: actions(1),
    })),
    items: [
      {
        id: "box",
        name: "匣",
        at: room(),
        takeable: odds(40),
        states: odds(30) ? ["open"] : [],
        actions: actions(1),
      },
      {
        id: "key",
        name: "钥匙",
        at: pick(room(), "box", "npc"),
        takeable: true,
        actions: actions(1),
      },
      {
        id: "coin",
        name: "硬币",
        at: pick(room(), "inv.pc", null),
        ...maybe(30, () => ({ when: condition(0, false) })),
        actions: actions(1),
      },
    ],
    npcs: [{ id: "npc", name: "某人", at: pick(room(), room(), null), actions: actions(1) }],
    facts: ["fact0", "fact1"].map((id) => ({ id, name: id })),
    switches: ["sw0", "sw1"].map((id) => ({ id, name: id, on: odds(15) })),
    variables: [
      { id: "n", name: "n", ...(!wide && { min: -1, max: int(2, 5) }) },
      { id: "m", name: "m", value: 1, min: 0, max: wide ? 5000 : 2 },
      { id: "t", name: "t", min: 0, max: int(3, 8) },
    ],
    events: [
      { id: "ev0", name: "ev0", ...pick({ at: room() }, { at: room() }, {}) },
      { id: "ev1", name: "ev1", ...pick({ npc: "npc" }, { npc: "npc" }, { at: room() }) },
    ],
    pages: [...pages("ev0"), ...pages("ev1")],
    procedures: [{ id: "procedure", name: "procedure", then: effects(1, false) }],
    rules: some(0, 2, () => ({ when: condition(), then: effects(), repeat: odds(25) })),
    beats: ["beat0", "beat1"].map((id) => ({
      id,
      title: id,
      ...maybe(40, () => ({ ready: condition() })),
      ...maybe(50, () => ({ done: condition() })),
      ...maybe(25, () => ({ fail: condition() })),
      done_then: effects(0, false, 0),
    })),
    endings: [
      {
        id: "win",
        title: "胜",
        win: true,
        when: { all: [`${rooms.at(-1)}:here`, oneOf(fact, sharedMark, condition)] },
      },
      {
        id: "lose",
        title: "负",
        ...maybe(70, () => ({
          when:
            timed && odds(50)
              ? { clock: { id: "t", gte: int(3, 8) } }
              : { all: [sharedMark(), condition()] },
        })),
      },
    ],
  };
  if (isNew) {
    const blow = () => ({
      damage: pick(1, 2, "1d2", "1d2+db", odds(30) ? { variable: "m" } : 1),
      ...maybe(25, () => ({ ranged: true })),
      ...maybe(25, () => ({ impale: true })),
    });
    const stats = () => ({
      hp: int(1, 3),
      skills: { 力量: 50, 体型: pick(50, 80), 敏捷: pick(30, 50, 70), 闪避: pick(20, 60) },
      ...maybe(25, () => ({ armor: 1 })),
      ...maybe(25, () => ({ sanity: pick("0/1", "0/1", "1/5") })),
      attacks: some(odds(85) ? 1 : 0, 2, (n) => ({
        name: `attack${n}`,
        skill: pick(30, 50),
        ...blow(),
        ...maybe(30, () => ({ when: condition(0) })),
      })),
    });
    const [first, second] = scenario.investigators;
    Object.assign(first.skills, { 力量: 60, 体型: pick(50, 70), 敏捷: 50, 斗殴: 50, 意志: 5 });
    Object.assign(second, {
      hp: int(1, 2),
      san: pick(2, 6),
      mp: 1,
      skills: { 侦查: 60, 敏捷: pick(50, 70), 闪避: 40 },
    });
    scenario.investigators.push({
      id: "pc2",
      name: "丙",
      hp: 1,
      san: 1,
      skills: { 力量: 30, 体型: 40 },
    });
    Object.assign(scenario.npcs[0], stats());
    scenario.npcs.push({
      id: "foe",
      name: "怪物",
      at: pick(room(), room(), null),
      states: odds(40) ? ["hostile"] : [],
      ...stats(),
    });
    for (const item of scenario.items.slice(1))
      if (odds(35)) item.weapon = { skill: pick("斗殴", "手枪"), ...blow() };
    Object.assign(
      scenario,
      { format, party: { min: pick(1, 2, 2, 2, 3), max: 3 }, clock_start: "23:58" },
      maybe(40, () => ({ shock: [pick("pc:hurt", fact(), { resource: { hp: -1 } })] })),
    );
    if (timed && odds(35))
      scenario.rules.push({
        daily: hour(),
        ...maybe(30, () => ({ when: condition() })),
        then: effects(),
      });
    if (odds(30)) {
      scenario.regions = [{ id: "town", name: "街", ...time() }];
      for (const location of scenario.locations)
        Object.assign(
          location,
          { region: "town" },
          maybe(75, () => ({
            travel: pick(true, true, false, condition()),
            ...maybe(30, () => ({ closed: "关着" })),
          })),
        );
    }
  }
  if (timed && odds(40)) {
    // A slow crossing with no way back, something to leave behind, and a door that shuts at some hour.
    const [shore, island] = scenario.locations.slice(-2);
    const before = (time) => ({ clock: { id: "t", lt: time } });
    const ferry = {
      to: island.id,
      via: "ferry",
      time: int(1, 4),
      ...maybe(60, () => ({ need: [before(int(1, 4))] })),
    };
    shore.exits = [ferry, ...shore.exits.slice(1)];
    island.exits = [];
    const wanted = pick("key:held", "key:held", fact(), { not: "sw1" });
    island.actions.push({ verb: "leave", need: [wanted], time: int(0, 4), then: ["npc:gone"] });
    island.actions.push({ verb: "wait", time: 1 });
    if (odds(50)) scenario.rules.push({ when: { not: before(int(2, 6)) }, then: ["sw1"] });
    scenario.variables[2].max = 10;
    scenario.endings[0].when = "npc:gone";
    scenario.endings[1].when = { not: before(int(5, 10)) };
    if (odds(50)) scenario.endings.reverse();
  }
  return scenario;
}
