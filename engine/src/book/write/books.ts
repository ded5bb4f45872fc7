import type { Audience, Investigator, Localized, Scenario } from "@casewright/schemas";
import { languageOf } from "../../format";
import { readingOrder, type Section } from "../../markdown";
import { phrase, strong, type Voice } from "../../prose";
import { mapSheets } from "../map/sheets";
import type { Book } from "../model";
import { atStart } from "../start";
import { keeperBox, keeperLines, proseDrafts, showsMachinery } from "./authors-prose";
import { conventions } from "./conventions";
import { timelineTables } from "./days";
import {
  type Draft,
  heading,
  pageEach,
  paragraph,
  pick,
  readAloud,
  section,
  stacked,
  table,
} from "./draft";
import { procedureBullets } from "./entries";
import { ruleBullets, shockBullets } from "./events";
import { finish } from "./finish";
import { type Gazetteer, gazetteer } from "./gazetteer";
import {
  belongings,
  clueCards,
  handoutPages,
  investigatorPage,
  moduleFacts,
  playersText,
  privateHandout,
} from "./handouts";
import { cast, opening, plot } from "./opening";
import { eventsAt, locationSection, looseThings, peopleOffStage, regionNotes } from "./places";
import { clues, endings, recordSheet } from "./reference";

/**
 * The keeper's book, the handouts for the whole table, or with `reader` those of one investigator's
 * player. It is in the scenario's language, and the scenario must have no errors.
 */
export function writeBook(scenario: Scenario, audience: Audience, reader?: Investigator): Book {
  const voice = { scenario, language: languageOf(scenario), isBook: true };
  const { title, author, about, cover } = scenario;
  const titled = (kind: Localized, drafts: Draft[]): Book => ({
    language: voice.language,
    title,
    subtitles: [...(author ? [author] : []), pick(voice, kind)],
    blocks: finish(voice, drafts),
  });
  if (audience === "player" && reader) {
    const kind = { zh: `只给${reader.name}的玩家`, en: `For ${reader.name}’s player alone` };
    return titled(
      kind,
      investigatorPage(voice, reader, [...belongings(voice), ...privateHandout(voice, reader)]),
    );
  }
  if (audience === "player")
    return titled({ zh: "玩家资料", en: "Player handouts" }, handouts(voice));
  const kind = { zh: "守秘人手册 · 含全部剧透", en: "The keeper’s book · contains every secret" };
  const facts = [about?.era, playersText(voice), about?.hours].filter(Boolean).join(" · ");
  return {
    ...titled(kind, keepersBook(voice)),
    cover: {
      picture: cover ? { kind: "picture", asset: cover, caption: title, large: true } : undefined,
      lines: [about?.summary ?? "", facts].filter(Boolean),
    },
    contents: pick(voice, { zh: "目录", en: "Contents" }),
  };
}

const chapterIn =
  (voice: Voice) =>
  (zh: string, en: string, body: Draft[], newPage = false) =>
    section(heading(1, pick(voice, { zh, en }), { newPage }), body);

const maps = (voice: Voice, audience: Audience) =>
  mapSheets(voice.scenario, audience).map(
    (svg): Draft => ({ kind: "picture", svg, caption: pick(voice, { zh: "地图", en: "Map" }) }),
  );

/** The author's chapters before, among and after the locations. The book's own go between the three. */
function authorsParts(voice: Voice, places: Gazetteer) {
  const order = readingOrder(voice.scenario);
  const isLocation = ({ table }: Section) => table === "locations";
  const end = order.findLastIndex(isLocation) + 1;
  let start = Math.max(0, order.findIndex(isLocation));
  // Where chapters divide the locations, as acts do, the one before the first location is the first act.
  const hasActs = start > 0 && !order.slice(start, end).every(isLocation);
  if (hasActs) start--;

  const listed = new Set<string | undefined>();
  const write = ({ table, index }: Section): Draft[] => {
    const chapter = table === "chapters" ? voice.scenario.chapters?.[index] : undefined;
    if (!chapter) return locationSection(voice, places, index);
    const { id, title, text, keeper, lists } = chapter;
    const records =
      !lists || listed.has(lists)
        ? []
        : (lists === "npcs" ? peopleOffStage : endings)(voice, places);
    listed.add(lists);
    return [
      heading(1, title, { id }),
      ...proseDrafts(voice, text, 1),
      ...keeperBox(voice, keeper, 1),
      ...records,
    ];
  };
  const [before = [], among = [], after = []] = [
    order.slice(0, start),
    order.slice(start, end),
    order.slice(end),
  ].map((part) => part.flatMap(write));
  return { before, among, after, hasActs, listed };
}

function keepersBook(voice: Voice): Draft[] {
  const { scenario } = voice;
  const places = gazetteer(scenario);
  const chapter = chapterIn(voice);
  const { before, among, after, hasActs, listed } = authorsParts(voice, places);
  const ofMachinery = (write: () => Draft[]) => (showsMachinery(voice) ? write() : []);
  const lead = (body: Draft[], text: Localized) =>
    body.length > 0 ? [...paragraph(phrase(voice, text)), ...body] : [];
  const rules = (scenario.rules ?? []).flatMap((rule) => ruleBullets(voice, rule));
  const shared = (places.procedures.get(undefined) ?? []).flatMap((entry) =>
    procedureBullets(voice, entry),
  );
  const { investigators = [] } = scenario;
  const sheets = investigators.map((investigator) =>
    investigatorPage(voice, investigator, privateHandout(voice, investigator)),
  );
  // Apart from the sheets, which a keeper hands out.
  const aboutInvestigators = table(
    voice,
    [
      [{ zh: "调查员", en: "Investigator" }, 18],
      [{ zh: "只给守秘人", en: "For the keeper alone" }, 82],
    ],
    investigators
      .map(({ name, keeper }) => [strong(name), stacked(keeperLines(voice, keeper))])
      .filter(([, notes]) => notes?.length),
  );
  return [
    ...chapter("关于本模组", "About this scenario", [
      ...moduleFacts(voice),
      ...keeperBox(voice, scenario.keeper, 1),
    ]),
    ...before,
    ...chapter("登场人物", "Cast", [...cast(voice, places), ...aboutInvestigators]),
    ...chapter("时间线", "Timeline", timelineTables(voice)),
    ...chapter("主持须知", "Running the game", conventions(voice, places)),
    ...chapter("剧情", "The plot", plot(voice)),
    ...chapter("随时留意", "At any time", [
      ...lead(showsMachinery(voice) ? rules : [], {
        zh: "调查员每走一步或做一件事，就按顺序对照一遍。除非另有注明，每条只发生一次。",
        en: "Check these in order after each move or action. Each happens once unless it says otherwise.",
      }),
      ...(showsMachinery(voice) ? shockBullets(voice) : rules),
      ...eventsAt(voice, places, undefined),
    ]),
    ...chapter("地图", "Map", [...maps(voice, "keeper"), ...regionNotes(voice)]),
    ...chapter("开场", "The opening", opening(voice)),
    ...(hasActs ? among : chapter("地点", "Locations", among)),
    ...chapter(
      "其他人物与道具",
      "Other people and items",
      looseThings(voice, places, !listed.has("npcs")),
    ),
    ...chapter("共用段落", "Shared passages", shared),
    ...chapter("结局", "Endings", listed.has("endings") ? [] : endings(voice, places)),
    ...after,
    ...chapter("线索一览", "Clues", clues(voice)),
    ...chapter("调查员", "Investigators", pageEach(sheets), true),
    ...chapter(
      "记录表",
      "Record sheet",
      ofMachinery(() => recordSheet(voice)),
      true,
    ),
    ...chapter(
      "线索卡",
      "Clue cards",
      lead(
        ofMachinery(() => clueCards(voice)),
        {
          zh: "剪开，调查员得到哪一条，就把哪一张交给玩家。",
          en: "Cut these apart, and hand each over when it is found.",
        },
      ),
      true,
    ),
    ...chapter("给玩家的资料", "Handouts", pageEach(handoutPages(voice)), true),
  ];
}

/** Built from what every player may know before play begins, so that the whole file can be sent to them. */
function handouts(voice: Voice): Draft[] {
  const { scenario } = voice;
  const chapter = chapterIn(voice);
  const sheets = (scenario.investigators ?? []).map((one) => investigatorPage(voice, one));
  return [
    ...moduleFacts(voice),
    ...chapter("开场", "The opening", [
      ...readAloud(atStart(scenario, scenario.intro)),
      ...belongings(voice),
    ]),
    ...chapter("地图", "Map", maps(voice, "player")),
    ...chapter("调查员", "Investigators", pageEach(sheets), true),
  ];
}
