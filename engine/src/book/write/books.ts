import { type Audience, INVENTORY, type Scenario } from "@casewright/schemas";
import { startingPlaces } from "../../format";
import { listed, phrase, type Voice, words } from "../../prose";
import { mapSheets } from "../map/sheets";
import type { Book } from "../model";
import { atStart } from "../start";
import { bookVoice } from "./conditions";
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
  const voice = bookVoice(scenario);
  const forKeeper = audience === "keeper";
  const kind = forKeeper
    ? pick(voice, "守秘人手册 · 含全部剧透", "The keeper’s book · contains every secret")
    : pick(voice, "玩家资料", "Player handouts");
  return {
    language: voice.language,
    title: scenario.title,
    subtitles: scenario.author ? [scenario.author, kind] : [kind],
    ...(forKeeper && { contents: pick(voice, "目录", "Contents") }),
    blocks: finish(voice, forKeeper ? keepersBook(voice) : handouts(voice)),
  };
}

const chapter = (title: string, body: Draft[], newPage = false) =>
  section({ ...heading(1, title), newPage }, body);

const maps = (voice: Voice, audience: Audience) =>
  mapSheets(voice.scenario, audience).map(
    (svg): Draft => ({ kind: "picture", svg, caption: pick(voice, "地图", "Map") }),
  );

function keepersBook(voice: Voice): Draft[] {
  const { scenario } = voice;
  const places = gazetteer(scenario);
  const title = (zh: string, en: string) => pick(voice, zh, en);
  const rules = (scenario.rules ?? []).flatMap((rule) => ruleBullets(voice, rule));
  const shared = (places.procedures.get(undefined) ?? []).flatMap((entry) =>
    procedureBullets(voice, entry),
  );
  const cards = clueCards(voice);
  const lead = (body: Draft[], zh: string, en: string) =>
    body.length > 0 ? [...paragraph(phrase(voice, zh, en)), ...body] : [];
  const sheets = (scenario.investigators ?? []).flatMap((investigator) => [
    heading(2, investigator.name, investigator.id),
    ...keeperBox(voice, investigator.keeper),
    ...investigatorSheet(voice, investigator),
  ]);
  return [
    ...chapter(title("背景", "Background"), background(voice, places), true),
    ...chapter(title("主持须知", "Running the game"), conventions(voice, places)),
    ...chapter(title("地图", "Map"), maps(voice, "keeper")),
    ...chapter(title("剧情", "The plot"), plot(voice)),
    ...chapter(title("随时留意", "At any time"), [
      ...lead(
        rules,
        "调查员每走一步或做一件事，就按顺序对照一遍。除非另有注明，每条只发生一次。",
        "Check these in order after each move or action. Each happens once unless it says otherwise.",
      ),
      ...eventsAt(voice, places, undefined),
    ]),
    ...chapter(title("地点", "Locations"), locationSections(voice, places)),
    ...chapter(title("其他人物与道具", "Other people and items"), looseThings(voice, places)),
    ...chapter(title("共用段落", "Shared passages"), shared),
    ...chapter(title("线索一览", "Clues"), clues(voice)),
    ...chapter(title("结局", "Endings"), endings(voice, places)),
    ...chapter(title("调查员", "Investigators"), sheets, true),
    ...chapter(title("记录表", "Record sheet"), recordSheet(voice), true),
    ...chapter(
      title("线索卡", "Clue cards"),
      lead(
        cards,
        "剪开，调查员得到哪一条，就把哪一张交给玩家。",
        "Cut these apart, and hand each over when it is found.",
      ),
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
        ? phrase(voice, "随身带着：{0}。", "You carry: {0}.", listed(voice, carried))
        : [],
    ),
    ...investigatorSheet(voice, investigator),
  ]);
  return [
    ...chapter(pick(voice, "开场", "The opening"), readAloud(atStart(scenario, scenario.intro))),
    ...chapter(pick(voice, "地图", "Map"), maps(voice, "player")),
    ...chapter(pick(voice, "调查员", "Investigators"), sheets, true),
  ];
}
