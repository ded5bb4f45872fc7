/** What happens when, and who is where. */
import type { Address, Condition, Scenario } from "@casewright/schemas";
import {
  checkScenario,
  deadlineOf,
  firstMinute,
  hasErrors,
  isTimed,
  nextStretch,
  type Timing,
  timingsOf,
  timingsOfRule,
} from "../analysis";
import { fieldsOf, listOf, recordAt, rowsOf, valueAt } from "../draft";
import { DAY, minutesOf, roundTheDay, timeOfDay } from "../format";
import { nameOf, recordName, type Voice } from "../prose";
import { type Itinerary, itineraries } from "./itineraries";

export interface Moment {
  /** A rule, page, beat or ending; or an exit, action, item or `travel` that is there for a time. */
  at: Address;
  kind: "happens" | "opens" | "ends";
  /** Values of the clock. Of what comes every day, the first time. */
  from: number;
  until?: number;
  daily: boolean;
  /** Of what is open every day, such as `06:00–22:00`. The first day's may be cut short by the start. */
  hours?: string;
  /** It also depends on something other than the time. */
  conditional: boolean;
}

export interface Timeline {
  /** In order of time. */
  moments: Moment[];
  /** Those whom time alone moves. Empty for a scenario with errors, which cannot be played. */
  people: Itinerary[];
  start: number;
  deadline?: number;
  /** The deadline, or else a while after the last thing that happens. */
  end: number;
}

type Site = [at: Address, kind: Moment["kind"], ways: Timing[]];

function* timedSites(scenario: Scenario): Generator<Site> {
  const of = (condition?: Condition) => (condition ? timingsOf(scenario, condition) : []);
  function* rows<Table extends Exclude<Address["table"], "head">>(table: Table) {
    for (const [index, row] of rowsOf(scenario, table).entries()) {
      const at = (...path: Address["path"]): Address => ({ table, index, path });
      yield [fieldsOf(row), at] as const;
    }
  }
  for (const [rule, at] of rows("rules")) yield [at(), "happens", timingsOfRule(scenario, rule)];
  for (const [{ when }, at] of rows("pages")) yield [at(), "opens", of(when)];
  for (const [beat, at] of rows("beats")) {
    for (const field of ["ready", "done", "fail"] as const)
      yield [at(field), "happens", of(beat[field])];
  }
  for (const [{ when }, at] of rows("items")) yield [at("when"), "opens", of(when)];
  for (const [{ travel, exits }, at] of rows("locations")) {
    if (typeof travel === "object") yield [at("travel"), "opens", of(travel)];
    for (const [position, exit] of listOf(exits).entries())
      yield [at("exits", position), "opens", of(exit?.need && { all: exit.need })];
  }
  for (const table of ["locations", "npcs", "items"] as const) {
    for (const [{ actions }, at] of rows(table)) {
      for (const [position, action] of listOf(actions).entries())
        yield [at("actions", position), "opens", of(action?.need && { all: action.need })];
    }
  }
  for (const [{ when }, at] of rows("endings")) yield [at(), "ends", of(when)];
}

/** More changes than this are not followed. */
const MOST_TIMES = 500;

/** `isSound` spares a check to a caller who knows that the scenario has no errors. */
export function timeline(scenario: Scenario, isSound?: boolean): Timeline {
  const start = firstMinute(scenario);
  const deadline = deadlineOf(scenario)?.time;
  const moments: Moment[] = [];
  const timings: Timing[] = [];
  for (const [at, kind, ways] of scenario.clock === undefined ? [] : timedSites(scenario)) {
    for (const way of ways.filter(isTimed)) {
      const stretch = nextStretch(scenario, way, start);
      if (!stretch || stretch.from > (deadline ?? Infinity)) continue;
      const { from, until } = stretch;
      const lasts = kind === "opens" && until < (deadline ?? Infinity);
      const repeats = kind === "opens" || valueAt(recordAt(scenario, at), ["daily"]) !== undefined;
      const daily = !!way.hours && repeats && way.until > from + DAY;
      moments.push({
        at,
        kind,
        from,
        ...(lasts && { until }),
        daily,
        ...(daily &&
          kind === "opens" && {
            hours: way.hours?.map((minute) => timeOfDay(undefined, minute)).join("–"),
          }),
        conditional: way.conditional,
      });
      timings.push(way);
    }
  }
  moments.sort((a, b) => a.from - b.from);
  const last = moments.reduce((most, { from, until = from }) => Math.max(most, until), start);
  const end = deadline ?? last + (moments.some(({ daily }) => daily) ? DAY : 60);

  const times = new Set<number>();
  for (const timing of timings) {
    let stretch = nextStretch(scenario, timing, start);
    while (stretch && stretch.from < end && times.size < MOST_TIMES) {
      times.add(stretch.from).add(stretch.until);
      stretch = nextStretch(scenario, timing, stretch.until);
    }
  }
  const changes = [...times].filter((time) => time > start && time < end).sort((a, b) => a - b);
  const canPlay = changes.length > 0 && (isSound ?? !hasErrors(checkScenario(scenario)));
  const people = canPlay ? itineraries(scenario, [start, ...changes], end) : [];
  return { moments, people, start, end, ...(deadline !== undefined && { deadline }) };
}

/** Such as `闵宅 › 前门`. */
export function momentName(voice: Voice, { at }: Pick<Moment, "at">): string {
  const record = recordAt(voice.scenario, at);
  const event = at.table === "pages" && valueAt(record, ["event"]);
  const name = event
    ? nameOf(voice.scenario, String(event))
    : recordName(voice, at.table, at.index);
  const part = valueAt(record, at.path.slice(0, 2));
  const label = at.path.length === 2 && (valueAt(part, ["verb"]) ?? valueAt(part, ["via"]));
  return label ? `${name} › ${label}` : name;
}

/** Where the days are counted from: its `from`, or the opening before that if the start cut it short. */
export function dailyFrom({ from, until, hours }: Moment): number {
  const [opens, closes] = hours?.split("–").map((time) => minutesOf(time)) ?? [];
  if (until === undefined || opens === undefined || closes === undefined) return from;
  return until - roundTheDay(closes - opens);
}
