/** What the keeper looks things up in: clues, endings and the record sheet. */
import { type Address, BUILT_IN_ENDINGS, BUILT_IN_IDS } from "@casewright/schemas";
import { everyRecord, referencesIn } from "../../analysis";
import { findRecord, recordAt, valueAt } from "../../draft";
import {
  aloud,
  describeCondition,
  describeValueOf,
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
import { clueTable, FIGHT, type Source } from "../../story";
import { keeperBox, keeperLines } from "./authors-prose";
import {
  type Draft,
  heading,
  labelled,
  locationNumbers,
  paragraph,
  readAloud,
  stacked,
  table,
} from "./draft";
import type { Gazetteer } from "./gazetteer";
import { handoutNumber } from "./handouts";

/** A page is written up under its event, and a rule has no heading to link to. */
function ownerName(voice: Voice, { table, index }: Address): Sentence {
  const record = recordAt(voice.scenario, { table, index });
  if (table === "head") return phrase(voice, { zh: "临时疯狂", en: "A bout of madness" });
  if (table === "rules") {
    const rule = voice.scenario.rules?.[index];
    if (rule?.name || rule?.when === undefined) return words(rule?.name || rule?.daily);
    return describeCondition(voice, rule.when);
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
  const checks = (rolls.length > 0 ? rolls : earlier).map((roll) => {
    const { check, passes } = roll;
    if (roll === FIGHT) return phrase(voice, { zh: "战斗", en: "a fight" });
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
  const rows = clueTable(voice.scenario).map(({ id, index, sources, verdict }) => {
    const { name = "", text = "", keeper } = voice.scenario.facts?.[index] ?? {};
    const page = handoutNumber(voice, id);
    const warning = {
      none: phrase(voice, { zh: "没有来源。", en: "Nothing reveals it." }),
      rolled: strong(phrase(voice, { zh: "只能靠检定得到。", en: "Only by a roll." })),
      free: [],
    }[verdict];
    return [
      stacked([
        strong(name),
        page
          ? phrase(voice, { zh: "见资料 {0}。", en: "See handout {0}." }, words(page))
          : aloud(text),
        ...keeperLines(voice, keeper),
      ]),
      stacked([
        ...sources
          .toSorted((a, b) => order(a) - order(b))
          .map((source) => sourceLine(voice, source)),
        warning,
      ]),
    ];
  });
  return table(
    voice,
    [
      [{ zh: "线索", en: "Clue" }, 36],
      [{ zh: "从哪里得到", en: "Where it is found" }, 64],
    ],
    rows,
  );
}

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
    ...all.flatMap(({ id, title, text, when, win, reward, keeper }) => {
      const ways = (places.callers.get(id) ?? []).map(({ at, id: owner = "" }) => {
        const holder = findRecord(voice.scenario, places.holders.get(owner) ?? "");
        return trailTo(voice, at, holder?.table === "locations" ? holder.record.id : undefined);
      });
      const from = [...new Map(ways.map((way) => [plainText(way), way])).values()];
      const how = prose(
        voice,
        win === true && strong(phrase(voice, { zh: "胜利结局。", en: "A winning ending." })),
        id === dead &&
          phrase(voice, {
            zh: "最后一位调查员的生命降到 0 时。",
            en: "When the last investigator reaches 0 HP.",
          }),
        id === insane &&
          phrase(voice, {
            zh: "最后一位调查员的理智降到 0 时。",
            en: "When the last investigator reaches 0 SAN.",
          }),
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
        heading(2, title, { id, subject: "ending" }),
        ...paragraph(how),
        ...readAloud(text),
        ...paragraph(labelled(voice, { zh: "奖励", en: "Reward" }, reward ? words(reward) : [])),
        ...keeperBox(voice, keeper, 2),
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
  const { investigators = [], party: size } = scenario;
  const eachMember =
    (size?.max ?? 1) > 1 ? [words(investigators.map(({ name }) => `□ ${name}`).join("　"))] : [];
  for (const { id, on, keeper } of scenario.switches ?? []) add(id, on, keeperLines(voice, keeper));
  for (const { id, states = [] } of [...(scenario.npcs ?? []), ...(scenario.items ?? [])]) {
    for (const word of states) add(`${id}:${word}`, true);
  }
  for (const { table, record } of everyRecord(scenario)) {
    for (const { id, word, access } of referencesIn(table, record)) {
      if (access === "mention" || (word === undefined && !isLooseSwitch(voice, id))) continue;
      add(word === undefined ? id : `${id}:${word}`, false, id === "pc" ? eachMember : []);
    }
  }

  /** Several lines high, since it is struck out and written again all night. */
  const room = words("\n\n\u00a0");
  const counters = (scenario.variables ?? []).map(({ id, name, value = 0, min, max, keeper }) => [
    stacked([strong(name), ...keeperLines(voice, keeper)]),
    prose(
      voice,
      phrase(
        voice,
        { zh: "起初为 {0}。", en: "Starts at {0}." },
        describeValueOf(voice, id, value),
      ),
      min !== undefined && phrase(voice, { zh: "最少 {0}。", en: "At least {0}." }, words(min)),
      max !== undefined && phrase(voice, { zh: "最多 {0}。", en: "At most {0}." }, words(max)),
    ),
    room,
  ]);
  const party = investigators.map(({ name, hp, san }) => [
    strong(name),
    words(hp),
    words(san),
    room,
  ]);
  const boxes = [...ticks].map(([label, { on, notes }]) => [
    words(on ? "■" : "□"),
    stacked([words(label), ...notes]),
  ]);
  return [
    ...table(
      voice,
      [
        [{ zh: "勾选", en: "Tick" }, 8],
        [{ zh: "事项", en: "What has happened" }, 92],
      ],
      boxes,
    ),
    ...table(
      voice,
      [
        [{ zh: "计数", en: "Count" }, 22],
        [{ zh: "范围", en: "Range" }, 22],
        [{ zh: "现在", en: "Now" }, 56],
      ],
      counters,
    ),
    ...table(
      voice,
      [
        [{ zh: "调查员", en: "Investigator" }, 22],
        [{ zh: "生命值", en: "HP" }, 22],
        [{ zh: "理智值", en: "SAN" }, 22],
        [{ zh: "状态", en: "Notes" }, 34],
      ],
      party,
    ),
  ];
}

/** A bare id that no table declares is a switch. */
const isLooseSwitch = ({ scenario }: Voice, id: string) =>
  !findRecord(scenario, id) && !BUILT_IN_IDS.includes(id);
