/** Random one-shots for a party, with people who fight, a town to roam and two days to do it in. */
import type { Effect, Location, Npc, Scenario } from "@casewright/schemas";
import { drawFrom, makeStory } from "./make-story";

/** Adds to the one-shot of the same seed, whose fight becomes a foe with a stat block. */
export function makePartyStory(seed: number): Scenario {
  const { int, pick, odds } = drawFrom(-1 - seed);
  // Half of what one investigator would suffer alone, all do.
  const story: Required<Scenario> = JSON.parse(JSON.stringify(makeStory(seed)), (_, value) => {
    if (value?.variable?.id === "foe" && "lte" in value.variable) return "beast:down";
    if (value?.sanity && odds(50)) return { each: [{ sanity: value.sanity }] };
    if (value?.verb && value.skill && odds(40))
      return { ...value, by: value.push ? "any" : pick("any", "all", "lowest") };
    return value;
  });
  const { locations, items, npcs, rules } = story;
  const room = (position: number) => locations.at(position) as Required<Location>;
  const build = () => ({ 力量: int(8, 16) * 5, 体型: int(9, 16) * 5, 敏捷: int(8, 16) * 5 });
  const skills = Object.keys(story.investigators[0]?.skills ?? {});
  const investigators = ["甲", "乙", "丙", "丁"].map((name) => ({
    id: name,
    name,
    hp: int(9, 14),
    san: int(45, 70),
    skills: {
      ...Object.fromEntries(skills.map((skill) => [skill, int(20, 70)])),
      ...build(),
      意志: int(9, 15) * 5,
      智力: int(10, 16) * 5,
    },
  }));

  const fighter = (id: string, at: string, hp: number, damage: string): Npc => ({
    id,
    name: id,
    at,
    hp,
    skills: { ...build(), 闪避: int(15, 40), 意志: int(40, 70) },
    attacks: [{ name: "hit", skill: int(30, 60), damage }],
  });
  const beast = fighter("beast", room(-2).id, int(15, 28), pick("1d6+db", "1d4+1", "1d8"));
  const banish = {
    verb: "念咒",
    need: [
      story.facts.at(-2)?.id as string,
      { not: "beast:down" },
      { resource: { id: "mp", gte: 4 } },
    ],
    resource: { mp: -4 },
    then: [{ resource: { who: "beast", hp: "-2d6" } }],
  };
  npcs.push({
    ...beast,
    armor: int(0, 2),
    sanity: "1/1d8",
    states: ["hostile"],
    actions: [banish],
  } as Npc);
  const flight = room(-2).exits[0];
  if (flight && odds(50)) flight.need = ["beast:down"];

  // A guard who can be talked round, or fought, stands at the drop.
  const ways = locations.flatMap((from) => (from.exits ?? []).map((exit) => ({ from, exit })));
  const { from: gate, exit: drop } =
    ways.find(({ exit }) => ways.filter((way) => way.exit.via === exit.via).length === 1) ?? {};
  if (gate && drop) {
    drop.need = [...(drop.need ?? []), { any: ["passed", "guard:down"] }];
    const angered: Effect[] = ["guard:hostile"];
    const against = { who: "guard", skill: "意志" };
    const actions = [
      { verb: "说服", skill: "说服", against, then: ["passed"], else: angered },
      { verb: "动手", time: 0, then: angered },
    ];
    npcs.push({ ...fighter("guard", gate.id, int(9, 14), "1d4+db"), actions });
  }
  const gun = items.find(({ id }) => id === "gun");
  if (gun) gun.weapon = { skill: "手枪", damage: "1d10", ranged: true, impale: true };

  for (const position of [0, 1, 2, 3]) {
    const hours = position > 1 && odds(50);
    room(position).region = "town";
    room(position).travel = hours ? { hours: ["08:00", pick("18:00", "22:00")] } : true;
  }
  const rest: Effect[] = [{ wait: "07:00" }, { each: [{ resource: { hp: 1, mp: 5 } }] }];
  room(0).actions.push({ verb: "睡", time: 0, need: [{ hours: ["20:00", "05:00"] }], then: rest });
  const omens = [{ weight: 2 }, { then: [{ each: [{ sanity: "0/1d3" }] }] }];
  rules.push({ daily: "23:00", then: [{ random: omens }] });

  const deadline = { variable: { id: "clock", gte: pick(1440, 2160, 2880) } };
  const dazed = [{ variable: { id: "clock", add: 10 } }, "pc:shaken"];
  return {
    ...story,
    format: 2,
    party: { min: int(3, 4), max: 4 },
    clock_start: "14:00",
    time: pick(5, 10),
    shock: [{ check: { skill: "智力" }, then: dazed }],
    investigators,
    regions: [{ id: "town", name: "town", time: 15 }],
    switches: [...story.switches, { id: "passed", name: "passed" }],
    variables: story.variables.filter(({ id }) => id === "clock" || id === "alarm"),
    events: story.events.filter(({ id }) => id !== "fight"),
    pages: story.pages.filter(({ event }) => event !== "fight"),
    endings: story.endings.map((end) => (end.id === "late" ? { ...end, when: deadline } : end)),
  };
}
