import { type Audience, INVENTORY, type Localized, type Scenario } from "@casewright/schemas";
import { languageOf, startingPlaces } from "../../format";
import { listed, phrase, type Voice, words } from "../../prose";
import { mapSheets } from "../map/sheets";
import type { Book } from "../model";
import { atStart } from "../start";
import { type Draft, heading, keeperBox, paragraph, pick, readAloud, section } from "./draft";
import { procedureBullets } from "./entries";
import { ruleBullets } from "./events";
import { finish } from "./finish";
import { gazetteer } from "./gazetteer";
import { investigatorSheet } from "./investigators";
import { background, conventions, plot } from "./opening";
import { eventsAt, locationSections, looseThings } from "./places";
import { clueCards, clues, endings, recordSheet } from "./reference";

/** The keeper's book or the players' handouts, in the scenario's language. It must have no errors. */
export function writeBook(scenario: Scenario, audience: Audience): Book {
  const voice = { scenario, language: languageOf(scenario), isBook: true };
  const forKeeper = audience === "keeper";
  const kind = forKeeper
    ? pick(voice, {
        zh: "守秘人手册 · 含全部剧透",
        en: "The keeper’s book · contains every secret",
      })
    : pick(voice, { zh: "玩家资料", en: "Player handouts" });
  return {
    language: voice.language,
    title: scenario.title,
    subtitles: scenario.author ? [scenario.author, kind] : [kind],
    ...(forKeeper && { contents: pick(voice, { zh: "目录", en: "Contents" }) }),
    blocks: finish(voice, forKeeper ? keepersBook(voice) : handouts(voice)),
  };
}

const chapter = (title: string, body: Draft[], newPage = false) =>
  section({ ...heading(1, title), newPage }, body);

const maps = (voice: Voice, audience: Audience) =>
  mapSheets(voice.scenario, audience).map(
    (svg): Draft => ({ kind: "picture", svg, caption: pick(voice, { zh: "地图", en: "Map" }) }),
  );

function keepersBook(voice: Voice): Draft[] {
  const { scenario } = voice;
  const places = gazetteer(scenario);
  const title = (text: Localized) => pick(voice, text);
  const rules = (scenario.rules ?? []).flatMap((rule) => ruleBullets(voice, rule));
  const shared = (places.procedures.get(undefined) ?? []).flatMap((entry) =>
    procedureBullets(voice, entry),
  );
  const cards = clueCards(voice);
  const lead = (body: Draft[], text: Localized) =>
    body.length > 0 ? [...paragraph(phrase(voice, text)), ...body] : [];
  const sheets = (scenario.investigators ?? []).flatMap((investigator) => [
    heading(2, investigator.name, investigator.id),
    ...keeperBox(voice, investigator.keeper),
    ...investigatorSheet(voice, investigator),
  ]);
  return [
    ...chapter(title({ zh: "背景", en: "Background" }), background(voice, places), true),
    ...chapter(title({ zh: "主持须知", en: "Running the game" }), conventions(voice, places)),
    ...chapter(title({ zh: "地图", en: "Map" }), maps(voice, "keeper")),
    ...chapter(title({ zh: "剧情", en: "The plot" }), plot(voice)),
    ...chapter(title({ zh: "随时留意", en: "At any time" }), [
      ...lead(rules, {
        zh: "调查员每走一步或做一件事，就按顺序对照一遍。除非另有注明，每条只发生一次。",
        en: "Check these in order after each move or action. Each happens once unless it says otherwise.",
      }),
      ...eventsAt(voice, places, undefined),
    ]),
    ...chapter(title({ zh: "地点", en: "Locations" }), locationSections(voice, places)),
    ...chapter(
      title({ zh: "其他人物与道具", en: "Other people and items" }),
      looseThings(voice, places),
    ),
    ...chapter(title({ zh: "共用段落", en: "Shared passages" }), shared),
    ...chapter(title({ zh: "线索一览", en: "Clues" }), clues(voice)),
    ...chapter(title({ zh: "结局", en: "Endings" }), endings(voice, places)),
    ...chapter(title({ zh: "调查员", en: "Investigators" }), sheets, true),
    ...chapter(title({ zh: "记录表", en: "Record sheet" }), recordSheet(voice), true),
    ...chapter(
      title({ zh: "线索卡", en: "Clue cards" }),
      lead(cards, {
        zh: "剪开，调查员得到哪一条，就把哪一张交给玩家。",
        en: "Cut these apart, and hand each over when it is found.",
      }),
      true,
    ),
  ];
}

/** Built from what a player may know before play begins, so that the whole file can be sent to them. */
function handouts(voice: Voice): Draft[] {
  const { scenario } = voice;
  const places = startingPlaces(scenario);
  const carried = (scenario.items ?? [])
    .filter(({ id, when }) => places.get(id) === INVENTORY && when === undefined)
    .map(({ name }) => words(atStart(scenario, name)));
  const sheets = (scenario.investigators ?? []).flatMap((investigator) => [
    heading(2, investigator.name),
    ...paragraph(
      carried.length > 0
        ? phrase(voice, { zh: "随身带着：{0}。", en: "You carry: {0}." }, listed(voice, carried))
        : [],
    ),
    ...investigatorSheet(voice, investigator),
  ]);
  return [
    ...chapter(
      pick(voice, { zh: "开场", en: "The opening" }),
      readAloud(atStart(scenario, scenario.intro)),
    ),
    ...chapter(pick(voice, { zh: "地图", en: "Map" }), maps(voice, "player")),
    ...chapter(pick(voice, { zh: "调查员", en: "Investigators" }), sheets, true),
  ];
}
