/** The timeline: what happens when, what comes round every day, and who is where. */
import { type Page, type Rule, tagEffect } from "@casewright/schemas";
import { findRecord, recordAt, valueAt } from "../../draft";
import { timeOfDay, timeText } from "../../format";
import {
  aloud,
  fullStop,
  joined,
  mention,
  phrase,
  prose,
  type Sentence,
  strong,
  type Voice,
  words,
} from "../../prose";
import { type Moment, momentName, timeline } from "../../story";
import { type Draft, heading, pick, section, stacked, table } from "./draft";

function ruleText(voice: Voice, { name, then = [] }: Rule): Sentence {
  const [said] = then
    .map(tagEffect)
    .flatMap((effect) => (effect?.kind === "say" ? effect.value.say : []));
  const told = stacked([strong(name ?? ""), aloud(said ?? "")]);
  return told.length > 0 ? told : phrase(voice, { zh: "见“随时留意”。", en: "See “At any time”." });
}

function stageText(voice: Voice, { event, at }: Page): Sentence {
  const place = at ?? valueAt(findRecord(voice.scenario, event)?.record, ["at"]);
  return typeof place === "string"
    ? phrase(
        voice,
        { zh: "{0}，在{1}。", en: "{0}, at {1}." },
        mention(voice, event),
        mention(voice, place),
      )
    : fullStop(voice, mention(voice, event));
}

function whatHappens(voice: Voice, moment: Moment): Sentence {
  const { at, conditional } = moment;
  const record = recordAt(voice.scenario, at);
  const subject = mention(voice, String(record?.id));
  const say = (zh: string, en: string) => phrase(voice, { zh, en }, subject);
  const text = {
    rules: () => ruleText(voice, record as Rule),
    endings: () => say("结局：{0}。", "The ending {0}."),
    beats: () =>
      ({ ready: say("{0}开始。", "{0} opens."), fail: say("{0}失败。", "{0} fails.") })[
        at.path[0] as "fail"
      ] ?? say("{0}完成。", "{0} is done."),
    pages: () => stageText(voice, record as Page),
    items: () => say("{0}出现。", "{0} is there."),
    locations: () =>
      at.path[0] === "travel"
        ? say("可以前往{0}。", "{0} is open.")
        : phrase(
            voice,
            { zh: "{0}可以通行。", en: "{0} is open." },
            words(momentName(voice, moment)),
          ),
  }[at.table as "rules"]();
  return prose(
    voice,
    text,
    conditional && phrase(voice, { zh: "（另有条件）", en: "(It has other conditions.)" }),
  );
}

export function timelineTables(voice: Voice): Draft[] {
  const { scenario, language } = voice;
  const { moments, people, end } = timeline(scenario, true);
  const hasDays = timeText(scenario.clock_start, end, language).length > 5;
  const shown = (minutes: number) => timeText(scenario.clock_start, minutes, language, hasDays);
  const hour = (minutes: number) => timeOfDay(scenario.clock_start, minutes);
  // What may be tried at certain hours stands with its owner.
  const told = moments.filter(({ at }) => at.path[0] !== "actions");
  const once = told
    .filter(({ daily }) => !daily)
    .map((moment) => {
      const { from, until } = moment;
      const time = until === undefined ? shown(from) : `${shown(from)} – ${shown(until)}`;
      return [words(time), whatHappens(voice, moment)];
    });
  const daily = told
    .filter((moment) => moment.daily)
    .map((moment) => [words(moment.hours ?? hour(moment.from)), whatHappens(voice, moment)])
    .sort(([a], [b]) => String(a?.[0]?.text).localeCompare(String(b?.[0]?.text)));
  const whereabouts = people.map(({ id, stays }) => [
    mention(voice, id),
    joined(
      stays.map(({ from, at }) => [...words(`${shown(from)}　`), ...mention(voice, at)]),
      words("\n"),
    ),
  ]);
  const events = (rows: Sentence[][]) =>
    table(
      voice,
      [
        [{ zh: "时间", en: "Time" }, 22],
        [{ zh: "发生的事", en: "What happens" }, 78],
      ],
      rows,
    );
  const titled = (zh: string, en: string) => heading(3, pick(voice, { zh, en }));
  return [
    ...events(once),
    ...section(titled("每天", "Every day"), events(daily)),
    ...section(
      titled("无人插手时，谁在哪里", "Who is where, if nobody interferes"),
      table(
        voice,
        [
          [{ zh: "人物", en: "Person" }, 22],
          [{ zh: "行踪", en: "Whereabouts" }, 78],
        ],
        whereabouts,
      ),
    ),
  ];
}
