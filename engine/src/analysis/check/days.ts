/** Times of day: they need a clock, and should come round before the game is over. */
import { inBoth, type Path } from "@casewright/schemas";
import { valueAt } from "../../draft";
import { timeText } from "../../format";
import { recordName } from "../../prose";
import {
  deadlineOf,
  firstMinute,
  isTimed,
  nextStretch,
  type Timing,
  timingsOf,
  timingsOfRule,
} from "../timing";
import type { Entry, Survey } from "./survey";

const isTurnedBack = ({ scenario, entries, written }: Survey) =>
  written.has(scenario.clock ?? "") &&
  entries.some(({ record, found }) =>
    found.references.some(({ id, access, path }) => {
      if (id !== scenario.clock || access !== "write" || path.at(-1) !== "id") return false;
      const added = valueAt(record, [...path.slice(0, -1), "add"]);
      return added === undefined || !/^[\dd+]+$/i.test(String(added));
    }),
  );

export function checkDays(survey: Survey): void {
  const { scenario } = survey;
  const timed = survey.entries.filter(({ found }) => found.times);
  if (scenario.clock === undefined) {
    for (const entry of timed) {
      for (const { value, path } of entry.found.times ?? []) {
        survey.reporter(entry)("needs-clock", path, { value }, { kind: "start_clock" });
      }
    }
    return;
  }
  const deadline = deadlineOf(scenario);
  if (!deadline || isTurnedBack(survey)) return;
  const start = firstMinute(scenario);
  const shown = (minutes: number) =>
    inBoth((language) => timeText(String(scenario.clock_start ?? "0:00"), minutes, language));
  const { table, index } = deadline.at;
  const cause = inBoth((language) => recordName({ scenario, language }, table, index));
  const tell = (entry: Entry, path: Path, ways: Timing[], value?: string) => {
    const first = Math.min(...ways.map((way) => nextStretch(scenario, way, start)?.from ?? NaN));
    if (!ways.some(isTimed) || !(first > deadline.time && first < Infinity)) return false;
    const values = { value: value ?? shown(first), deadline: shown(deadline.time), cause };
    survey.reporter(entry)("after-deadline", path, values);
    return true;
  };

  const told = new Set<Entry>();
  for (const entry of timed) {
    for (const { value, path } of entry.found.times ?? []) {
      if (path.at(-1) === "wait") continue;
      const ways =
        path.at(-1) === "daily"
          ? timingsOfRule(scenario, { daily: value })
          : timingsOf(scenario, { hours: value.split("–") });
      if (tell(entry, path, ways, value)) told.add(entry);
    }
  }
  for (const entry of [...survey.sound("rules"), ...survey.sound("pages")]) {
    if (!told.has(entry)) tell(entry, ["when"], timingsOf(scenario, entry.record.when));
  }
}
