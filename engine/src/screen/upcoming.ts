import type { Scenario } from "@casewright/schemas";
import { OVER, verdictsOn } from "../debug";
import { DAY } from "../format";
import type { Game } from "../play";
import { dailyFrom, type Moment, timeline } from "../story";

const timelines = new WeakMap<Scenario, Moment[]>();

export function clockOf({ program, state }: Game): number | undefined {
  const slot = program.slots.find("variable", program.scenario.clock ?? "");
  return slot === undefined ? undefined : state.get(slot);
}

/** What the clock has still to bring, soonest first. `from` is the next time that each comes. */
export function upcoming(game: Game, now = clockOf(game)): Moment[] {
  const { scenario } = game.program;
  if (now === undefined || game.ending) return [];
  if (!timelines.has(scenario)) timelines.set(scenario, timeline(scenario, false).moments);
  const isOver = ({ at }: Moment) =>
    verdictsOn(game, at).some(
      (verdict) =>
        verdict.at.table === at.table &&
        verdict.at.index === at.index &&
        verdict.at.path.every((key, depth) => key === at.path[depth]) &&
        OVER.includes(verdict.standing),
    );
  return (timelines.get(scenario) ?? [])
    .map((moment) => {
      if (!moment.daily || moment.from > now) return moment;
      const first = dailyFrom(moment);
      return { ...moment, from: first + (Math.floor((now - first) / DAY) + 1) * DAY };
    })
    .filter((moment) => moment.from > now && !isOver(moment))
    .sort((a, b) => a.from - b.from);
}
