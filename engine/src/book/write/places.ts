/** The body of the book: each location, with the people, items and events that start there. */

import {
  type GameEvent,
  INVENTORY,
  type Item,
  type Localized,
  type Location,
  type Npc,
} from "@casewright/schemas";
import { addTo } from "../../collections";
import { findRecord } from "../../draft";
import { isLookVerb } from "../../format";
import {
  aloud,
  describeCondition,
  describeDuration,
  fullStop,
  kindName,
  listed,
  mention,
  phrase,
  prose,
  type Sentence,
  strong,
  type Voice,
  words,
} from "../../prose";
import { keeperBox, showsMachinery } from "./authors-prose";
import { bullet, type Draft, heading, labelled, paragraph, pick, picture, section } from "./draft";
import { actionBullets, descriptionBoxes, exitBullets, procedureBullets } from "./entries";
import { eventStages } from "./events";
import type { Gazetteer } from "./gazetteer";
import { describeDamage, statBlock } from "./stat-block";

const SUBJECTS = { npcs: "person", items: "item", events: "event" } as const;

const kindHeading = (voice: Voice, table: keyof typeof SUBJECTS, name: string, id: string) =>
  heading(3, name, { id, subject: SUBJECTS[table], label: kindName(table, voice.language) });

function ownerBody(
  voice: Voice,
  places: Gazetteer,
  record: Location | Item | Npc,
  summary: Draft[],
): Draft[] {
  const actions = record.actions ?? [];
  return [
    ...descriptionBoxes(voice, record.description),
    ...picture(record.image, "title" in record ? record.title : record.name),
    ...keeperBox(voice, record.keeper, "title" in record ? 2 : 3),
    ...summary,
    ...actions.flatMap((action) =>
      showsMachinery(voice, record.keeper)
        ? actionBullets(voice, action, record.id)
        : keeperBox(voice, action.keeper),
    ),
    ...(places.procedures.get(record.id) ?? []).flatMap((entry) => procedureBullets(voice, entry)),
  ];
}

function itemNotes(voice: Voice, places: Gazetteer, item: Item): Sentence {
  const { id, when, takeable, weapon, states = [], actions = [] } = item;
  const say = (text: Localized, ...parts: Sentence[]) => phrase(voice, text, ...parts);
  const holder = places.holders.get(id);
  const table = findRecord(voice.scenario, holder ?? "")?.table;
  return prose(
    voice,
    holder === INVENTORY &&
      say({ zh: "调查员一开始就带着它。", en: "The investigator starts with it." }),
    table === "npcs" &&
      say(
        { zh: "起初在{0}身上，不能直接拿。", en: "{0} has it at first, out of reach." },
        mention(voice, holder),
      ),
    table === "items" &&
      say(
        { zh: "在{0}里，打开后才看得到。", en: "Inside {0}, and seen once that is open." },
        mention(voice, holder),
      ),
    when !== undefined &&
      say(
        { zh: "只在{0}时出现。", en: "It is there only if {0}." },
        describeCondition(voice, when),
      ),
    !!weapon &&
      say(
        { zh: "武器：{0}，{1}。", en: "A weapon: {0}, {1}." },
        words(weapon.skill),
        describeDamage(voice, weapon),
      ),
    states.includes("open") && say({ zh: "一开始是打开的。", en: "It starts open." }),
    takeable === true &&
      !actions.some(({ take }) => take) &&
      say({ zh: "可以带在身上。", en: "It can be carried." }),
  );
}

const needsLook = ({ actions = [] }: Item | Npc) => actions.some(({ verb }) => isLookVerb(verb));

/** Everything that starts directly at a place, each followed by what it holds. */
function thingsAt(
  voice: Voice,
  places: Gazetteer,
  place: string | null,
  only?: "items" | "npcs",
): Draft[] {
  return (places.held.get(place) ?? []).flatMap((id) => {
    const found = findRecord(voice.scenario, id);
    if (found?.table !== "items" && found?.table !== "npcs") return [];
    const { table, record } = found;
    if (only && table !== only) return [];
    const notes = prose(
      voice,
      found.table === "items" && itemNotes(voice, places, found.record),
      found.table === "npcs" &&
        !!found.record.hp &&
        !!record.states?.includes("hostile") &&
        phrase(voice, { zh: "一见面就会动手。", en: "They attack on sight." }),
      needsLook(record) &&
        showsMachinery(voice, record.keeper) &&
        !!record.description &&
        phrase(voice, {
          zh: "调查员仔细看过，才念下面的描述。",
          en: "Read its description only once it has been examined.",
        }),
    );
    return [
      kindHeading(voice, table, record.name, id),
      ...paragraph(notes),
      ...ownerBody(
        voice,
        places,
        record,
        found.table === "npcs" ? statBlock(voice, found.record) : [],
      ),
      ...eventsAt(voice, places, id),
      ...thingsAt(voice, places, id),
    ];
  });
}

export const eventsAt = (voice: Voice, places: Gazetteer, place: string | undefined): Draft[] =>
  (places.events.get(place) ?? []).flatMap((event: GameEvent) => {
    const title = kindHeading(voice, "events", event.name, event.id);
    const stages = eventStages(voice, event, places.pages.get(event.id) ?? []);
    return showsMachinery(voice) ? [title, ...stages] : section(title, stages);
  });

const names = (voice: Voice, ids: Iterable<string>) =>
  listed(
    voice,
    [...ids].map((id) => mention(voice, id)),
  );

function travelNote(voice: Voice, { region, travel, closed }: Location): Sentence {
  if (travel === undefined) return [];
  const name = mention(voice, region);
  const unless = closed
    ? phrase(voice, { zh: "来不了时：{0}", en: "If they cannot: {0}" }, aloud(closed))
    : [];
  if (travel === false)
    return prose(
      voice,
      phrase(
        voice,
        {
          zh: "可以由此前往{0}各处，但不能这样回来。",
          en: "From here, anywhere in {0}; but not back that way.",
        },
        name,
      ),
      unless,
    );
  return prose(
    voice,
    phrase(voice, { zh: "与{0}各处相通。", en: "Travel to and from anywhere in {0}." }, name),
    travel !== true &&
      phrase(
        voice,
        { zh: "来这里的前提：{0}。", en: "They can come here only if {0}." },
        describeCondition(voice, travel),
      ),
    unless,
  );
}

function waysOut(voice: Voice, location: Location): Draft[] {
  const { id, exits = [], keeper } = location;
  const leadsBack = (to: string) => {
    const found = findRecord(voice.scenario, to);
    const end = found?.table === "locations" ? found.record : undefined;
    const travels = location.travel && end?.travel !== undefined && end.region === location.region;
    return !!travels || !!end?.exits?.some((exit) => exit.to === id);
  };
  const title = { zh: "出口", en: "Exits" };
  if (!showsMachinery(voice, keeper)) {
    const ends = new Set([
      ...(location.travel === undefined ? [] : [location.region ?? ""]),
      ...exits.map(({ to }) => to),
    ]);
    return [
      ...paragraph(
        ends.size > 0 ? labelled(voice, title, fullStop(voice, names(voice, ends))) : [],
      ),
      ...exits.flatMap((exit) => keeperBox(voice, exit.keeper)),
    ];
  }
  const ways = exits.flatMap((exit) => exitBullets(voice, exit, !leadsBack(exit.to)));
  const travel = travelNote(voice, location);
  if (travel.length > 0) ways.push(bullet(travel));
  const [only] = ways;
  if (ways.length === 1 && only?.kind === "bullet")
    return paragraph(labelled(voice, title, only.text));
  return ways.length > 0
    ? [...paragraph(strong(pick(voice, title))), ...ways]
    : paragraph(phrase(voice, { zh: "这里没有出口。", en: "There is no exit." }));
}

export function locationSection(voice: Voice, places: Gazetteer, index: number): Draft[] {
  const location = voice.scenario.locations?.[index] as Location;
  const { id, title } = location;
  const here = places.held.get(id) ?? [];
  const events = (places.events.get(id) ?? []).map((event) => event.id);
  const later = new Set(places.visitors.get(id)?.filter((visitor) => !here.includes(visitor)));
  const summary = prose(
    voice,
    here.length > 0 && phrase(voice, { zh: "这里有：{0}。", en: "Here: {0}." }, names(voice, here)),
    events.length > 0 &&
      showsMachinery(voice) &&
      phrase(voice, { zh: "留意事件：{0}。", en: "Watch for: {0}." }, names(voice, events)),
    later.size > 0 &&
      phrase(
        voice,
        { zh: "后来可能出现：{0}。", en: "May be here later: {0}." },
        names(voice, later),
      ),
  );
  return [
    heading(2, title, { id, subject: "location", label: `${index + 1}.` }),
    ...ownerBody(voice, places, location, paragraph(summary)),
    ...waysOut(voice, location),
    ...eventsAt(voice, places, id),
    ...thingsAt(voice, places, id),
  ];
}

export function regionNotes(voice: Voice): Draft[] {
  const { regions = [], locations = [], clock, time: usual = 0 } = voice.scenario;
  const members = new Map<string | undefined, string[]>();
  for (const { id, region, travel } of locations)
    if (travel !== undefined) addTo(members, region, id);
  return regions.flatMap(({ id, name, time = usual, keeper }) => [
    heading(3, name, { id }),
    ...paragraph(
      prose(
        voice,
        members.has(id) &&
          phrase(
            voice,
            {
              zh: "这些地点之间可以直接往来：{0}。",
              en: "The party can travel straight between {0}.",
            },
            names(voice, members.get(id) ?? []),
          ),
        clock !== undefined &&
          time > 0 &&
          phrase(
            voice,
            { zh: "每趟 {0}。", en: "Each trip takes {0}." },
            describeDuration(voice, time),
          ),
      ),
    ),
    ...keeperBox(voice, keeper),
  ]);
}

export const peopleOffStage = (voice: Voice, places: Gazetteer) =>
  thingsAt(voice, places, null, "npcs");

export const looseThings = (voice: Voice, places: Gazetteer, withPeople: boolean): Draft[] => [
  ...section(
    heading(2, pick(voice, { zh: "随身物品", en: "Carried from the start" })),
    thingsAt(voice, places, INVENTORY),
  ),
  ...section(
    heading(2, pick(voice, { zh: "稍后登场", en: "Brought in later" })),
    thingsAt(voice, places, null, withPeople ? undefined : "items"),
  ),
];
