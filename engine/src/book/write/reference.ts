/** What the keeper looks things up in: clues, endings and the record sheet. */
import { type Address, BUILT_IN_ENDINGS, BUILT_IN_IDS } from "@casewright/schemas";
import { everyRecord, referencesIn } from "../../analysis";
import { findRecord, recordAt, valueAt } from "../../draft";
import {
  describeCondition,
  joined,
  listed,
  mention,
  phrase,
  plainText,
  prose,
  recordName,
  type Sentence,
  strong,
  tickLabel,
  type Voice,
  words,
} from "../../prose";
import { clueTable, type Source } from "../../story";
import {
  type Draft,
  heading,
  keeperBox,
  keeperLines,
  locationNumbers,
  paragraph,
  pick,
  picture,
  readAloud,
} from "./draft";
import type { Gazetteer } from "./gazetteer";

const stacked = (lines: Sentence[]) =>
  joined(
    lines.filter(({ length }) => length > 0),
    words("\n"),
  );

/** A page is written up under its event, and a rule has no heading to link to. */
function ownerName(voice: Voice, { table, index }: Address): Sentence {
  const record = recordAt(voice.scenario, { table, index });
  if (table === "rules") {
    const rule = voice.scenario.rules?.[index];
    return rule?.name ? words(rule.name) : describeCondition(voice, rule?.when);
  }
  const id = valueAt(record, [table === "pages" ? "event" : "id"]);
  return typeof id === "string" ? mention(voice, id) : words(recordName(voice, table, index));
}

/** Such as `书房 › 黑色账本 › 阅读`. */
function trailTo(voice: Voice, at: Address, location?: string): Sentence {
  const entry = valueAt(recordAt(voice.scenario, at), at.path.slice(0, 2));
  const verb = valueAt(entry, ["verb"]) ?? valueAt(entry, ["via"]);
  const trail = [
    ...(location && at.table !== "locations" ? [mention(voice, location)] : []),
    ownerName(voice, at),
    ...(verb ? [words(verb)] : []),
  ];
  return joined(trail, words(" › "));
}

function sourceLine(voice: Voice, { at, location, rolls, earlier }: Source): Sentence {
  const checks = (rolls.length > 0 ? rolls : earlier).map(({ check, passes }) => {
    const skills = words([check.skill].flat().join("/"));
    return passes ? skills : phrase(voice, { zh: "{0}失败", en: "failed {0}" }, skills);
  });
  const path = trailTo(voice, at, location);
  if (checks.length === 0) return path;
  return rolls.length > 0
    ? phrase(voice, { zh: "{0}（{1}）", en: "{0} ({1})" }, path, listed(voice, checks))
    : phrase(voice, { zh: "{0}（先要过{1}）", en: "{0} (after {1})" }, path, listed(voice, checks));
}

export function clues(voice: Voice): Draft[] {
  const numbers = locationNumbers(voice.scenario);
  const order = ({ location = "" }: Source) => numbers.get(location) ?? numbers.size + 1;
  const rows = clueTable(voice.scenario).map(({ index, sources, verdict }) => {
    const { name = "", text = "", keeper } = voice.scenario.facts?.[index] ?? {};
    const warning = {
      none: phrase(voice, { zh: "没有来源。", en: "Nothing reveals it." }),
      rolled: strong(phrase(voice, { zh: "只能靠检定得到。", en: "Only by a roll." })),
      free: [],
    }[verdict];
    return [
      stacked(
        [strong(name), words(text), ...keeperLines(voice, keeper)].filter(([run]) => run?.text),
      ),
      stacked([
        ...sources
          .toSorted((a, b) => order(a) - order(b))
          .map((source) => sourceLine(voice, source)),
        warning,
      ]),
    ];
  });
  const head = [
    pick(voice, { zh: "线索", en: "Clue" }),
    pick(voice, { zh: "从哪里得到", en: "Where it is found" }),
  ];
  return rows.length > 0 ? [{ kind: "table", head, widths: [40, 60], rows }] : [];
}

export const clueCards = (voice: Voice): Draft[] =>
  (voice.scenario.facts ?? []).flatMap(({ id, name, text, image }) =>
    text || image ? [heading(3, name, id), ...readAloud(text), ...picture(image, name)] : [],
  );

export function endings(voice: Voice, places: Gazetteer): Draft[] {
  const all = voice.scenario.endings ?? [];
  const [dead, insane] = BUILT_IN_ENDINGS;
  const several = all.filter(({ when }) => when !== undefined).length > 1;
  return [
    ...paragraph(
      several
        ? phrase(voice, {
            zh: "几个结局的条件同时满足时，取排在前面的。",
            en: "If the conditions of several endings hold, the first applies.",
          })
        : [],
    ),
    ...all.flatMap(({ id, title, text, when, win, keeper }) => {
      const ways = (places.callers.get(id) ?? []).map(({ at }) => trailTo(voice, at));
      const from = [...new Map(ways.map((way) => [plainText(way), way])).values()];
      const how = prose(
        voice,
        win === true && strong(phrase(voice, { zh: "胜利结局。", en: "A winning ending." })),
        id === dead && phrase(voice, { zh: "生命降到 0 时。", en: "At 0 HP." }),
        id === insane && phrase(voice, { zh: "理智降到 0 时。", en: "At 0 SAN." }),
        when !== undefined &&
          phrase(
            voice,
            { zh: "一旦{0}，故事就此结束。", en: "The story ends here once {0}." },
            describeCondition(voice, when),
          ),
        from.length > 0 &&
          phrase(voice, { zh: "来自：{0}。", en: "Reached from: {0}." }, listed(voice, from)),
      );
      return [
        heading(2, title, id),
        ...paragraph(how),
        ...readAloud(text),
        ...keeperBox(voice, keeper),
      ];
    }),
  ];
}

export function recordSheet(voice: Voice): Draft[] {
  const { scenario } = voice;
  const ticks = new Map<string, { on: boolean; notes: Sentence[] }>();
  const add = (mark: string, on = false, notes: Sentence[] = []) => {
    const label = tickLabel(voice, mark);
    if (label !== undefined && !ticks.has(label)) ticks.set(label, { on, notes });
  };
  for (const { id, on, keeper } of scenario.switches ?? []) add(id, on, keeperLines(voice, keeper));
  for (const { id, states = [] } of [...(scenario.npcs ?? []), ...(scenario.items ?? [])]) {
    for (const word of states) add(`${id}:${word}`, true);
  }
  for (const { table, record } of everyRecord(scenario)) {
    for (const { id, word, access } of referencesIn(table, record)) {
      if (access === "mention" || (word === undefined && !isLooseSwitch(voice, id))) continue;
      add(word === undefined ? id : `${id}:${word}`);
    }
  }

  const counters = (scenario.variables ?? []).map(({ name, value = 0, min, max, keeper }) => [
    stacked([strong(name), ...keeperLines(voice, keeper)]),
    prose(
      voice,
      phrase(voice, { zh: "起初为 {0}。", en: "Starts at {0}." }, words(value)),
      min !== undefined && phrase(voice, { zh: "最少 {0}。", en: "At least {0}." }, words(min)),
      max !== undefined && phrase(voice, { zh: "最多 {0}。", en: "At most {0}." }, words(max)),
    ),
    [],
  ]);
  const boxes = [...ticks].map(([label, { on, notes }]) => [
    words(on ? "■" : "□"),
    stacked([words(label), ...notes]),
  ]);
  const table = (head: string[], widths: number[], rows: Sentence[][]): Draft[] =>
    rows.length > 0 ? [{ kind: "table", head, widths, rows }] : [];
  return [
    ...table(
      [
        pick(voice, { zh: "勾选", en: "Tick" }),
        pick(voice, { zh: "事项", en: "What has happened" }),
      ],
      [10, 90],
      boxes,
    ),
    ...table(
      [
        pick(voice, { zh: "计数", en: "Count" }),
        pick(voice, { zh: "范围", en: "Range" }),
        pick(voice, { zh: "现在", en: "Now" }),
      ],
      [36, 36, 28],
      counters,
    ),
  ];
}

/** A bare id that no table declares is a switch. */
const isLooseSwitch = ({ scenario }: Voice, id: string) =>
  !findRecord(scenario, id) && !BUILT_IN_IDS.includes(id);
