/** What happens when, and who is where, if the party only waits. */
import { hasErrors } from "@casewright/engine/analysis";
import {
  DAY,
  dayName,
  midnightsPassed,
  minutesOf,
  timeOfDay,
  timeText,
} from "@casewright/engine/format";
import { nameOf, type Voice } from "@casewright/engine/prose";
import {
  dailyFrom,
  type Moment,
  momentName,
  type Timeline,
  timeline,
} from "@casewright/engine/story";
import { CalendarClock } from "lucide-react";
import { type CSSProperties, useMemo } from "react";
import { useLanguage } from "../../i18n";
import { Badge, EmptyState, TableIcon } from "../../ui";
import { Capped } from "../../ui/Capped";
import { reveal, revealId, useChecked } from "../../workbench";
import { useT } from "./messages";
import "./timeline.css";

const MOST_TICKS = 12;
const STEPS = [15, 30, 60, 120, 180, 360, 720];
const MOST_REPEATS = 60;

interface Chart extends Timeline {
  voice: Voice;
}

/** Where a stretch of the clock lies across the chart. */
function across({ start, end }: Chart, from: number, until = from): CSSProperties {
  const share = (time: number) => (100 * (Math.min(time, end) - start)) / Math.max(1, end - start);
  return { left: `${share(from)}%`, width: `${share(until) - share(from)}%` };
}

const timeOn = ({ voice: { scenario, language }, start, end }: Chart, time: number) => {
  const days = [start, end].map((each) => midnightsPassed(scenario.clock_start, each));
  return timeText(scenario.clock_start, time, language, days[0] !== days[1]);
};

/** Round times of day, so that midnight is among them. */
function ticksOf({ start, end, voice }: Chart): number[] {
  const least = (end - start) / MOST_TICKS;
  const step = STEPS.find((each) => each >= least) ?? Math.ceil(least / DAY) * DAY;
  const offset = minutesOf(voice.scenario.clock_start);
  const first = Math.ceil((start + offset) / step) * step - offset;
  return Array.from({ length: Math.ceil((end - first) / step) }, (_, n) => first + n * step);
}

function Axis({ chart }: { chart: Chart }) {
  const { scenario, language } = chart.voice;
  const dayOf = (time: number) => midnightsPassed(scenario.clock_start, time);
  return (
    <div className="timeline-track" aria-hidden>
      {ticksOf(chart).map((time, position, all) => {
        const isNewDay = position === 0 || dayOf(time) !== dayOf(all[position - 1] as number);
        return (
          <span
            key={time}
            className="timeline-tick"
            data-day={isNewDay}
            style={across(chart, time)}
          >
            <b>{isNewDay && dayName(dayOf(time) + 1, language)}</b>
            {timeOfDay(scenario.clock_start, time)}
          </span>
        );
      })}
    </div>
  );
}

function MomentRow({ chart, moment }: { chart: Chart; moment: Moment }) {
  const t = useT();
  const { at, kind, from, daily, conditional } = moment;
  const until = moment.until ?? (kind === "opens" ? chart.end : from);
  const time = (value: number) =>
    daily ? timeOfDay(chart.voice.scenario.clock_start, value) : timeOn(chart, value);
  const span =
    moment.until !== undefined
      ? `${time(from)}–${time(until)}`
      : kind === "opens"
        ? t("onward", { time: time(from) })
        : time(from);
  const repeats = daily
    ? Math.min(MOST_REPEATS, Math.floor((chart.end - dailyFrom(moment)) / DAY) + 1)
    : 1;
  return (
    <li>
      <button type="button" onClick={() => reveal(at)}>
        <span className="row">
          <TableIcon table={at.table} size={14} />
          <span className="truncate">{momentName(chart.voice, moment)}</span>
          {conditional && <Badge>{t("conditional")}</Badge>}
        </span>
        <time>{daily ? t("daily", { time: moment.hours ?? span }) : span}</time>
      </button>
      <div className="timeline-track">
        {Array.from({ length: repeats }, (_, day) => day * DAY).map((later) => (
          <i
            key={later}
            data-kind={kind}
            data-conditional={conditional}
            style={across(chart, (later ? dailyFrom(moment) : from) + later, until + later)}
          />
        ))}
      </div>
    </li>
  );
}

function PersonRow({
  chart,
  person: { id, stays },
}: {
  chart: Chart;
  person: Timeline["people"][number];
}) {
  const { scenario } = chart.voice;
  return (
    <li>
      <button type="button" onClick={() => revealId(id)}>
        <span className="row">
          <TableIcon table="npcs" size={14} />
          <span className="truncate">{nameOf(scenario, id)}</span>
        </span>
      </button>
      <div className="timeline-track">
        {stays.map(({ from, until, at }) => {
          if (at === null) return null;
          const said = `${nameOf(scenario, at)} ${timeOn(chart, from)}–${timeOn(chart, until)}`;
          return (
            <span
              key={from}
              role="img"
              className="timeline-stay truncate"
              style={across(chart, from, until)}
              aria-label={said}
              data-tip={said}
            >
              {nameOf(scenario, at)}
            </span>
          );
        })}
      </div>
    </li>
  );
}

export function TimelineView() {
  const t = useT();
  const language = useLanguage();
  const checked = useChecked();
  const found = useMemo(
    () => checked && timeline(checked.project.scenario, !hasErrors(checked.diagnostics)),
    [checked],
  );
  if (!checked || !found) return null;
  const { scenario } = checked.project;
  if (found.moments.length === 0) {
    return (
      <EmptyState icon={CalendarClock} title={t("noTimes")}>
        {t(scenario.clock === undefined ? "noClockHint" : "noTimesHint")}
      </EmptyState>
    );
  }
  const chart = { ...found, voice: { scenario, language } };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div className="timeline ui-scroll" tabIndex={0} data-main-control>
      <div>
        <div className="timeline-lines" aria-hidden>
          {ticksOf(chart).map((time) => (
            <i
              key={time}
              data-day={timeOfDay(scenario.clock_start, time) === "00:00"}
              style={across(chart, time)}
            />
          ))}
        </div>
        <header>
          <h3>{t("whatHappens")}</h3>
          <Axis chart={chart} />
        </header>
        <ul aria-label={t("whatHappens")}>
          <Capped items={[...chart.moments.entries()]}>
            {([position, moment]) => <MomentRow key={position} chart={chart} moment={moment} />}
          </Capped>
        </ul>
        {chart.people.length > 0 && (
          <>
            <h3>
              {t("whoIsWhere")} <small>{t("ifLeftAlone")}</small>
            </h3>
            <ul aria-label={t("whoIsWhere")}>
              <Capped items={chart.people}>
                {(person) => <PersonRow key={person.id} chart={chart} person={person} />}
              </Capped>
            </ul>
          </>
        )}
      </div>
    </div>
  );
}
