/** Splitting, joining and reordering sections. No edit here loses a word. */
import {
  type Action,
  type Chapter,
  type Item,
  type Localized,
  type Location,
  type Project,
  translator,
  within,
} from "@casewright/schemas";
import { listOf, recordAt, rowsOf } from "../draft";
import { addWayBack, deleteRecords, placeThings, redirect, snapshot, writeAt } from "../edit";
import { escapeMarkdown, languageOf, pictureOf } from "../format";
import { readingOrder } from "../markdown";
import { writtenName } from "../prose";
import { actionsAt, addAction, cueKey, cuesOfText, rollOf } from "./actions";
import { appendEntry, appendText, createSection, type Passage, setText } from "./passages";
import { askAbout } from "./review";
import {
  type At,
  aloudField,
  hasActions,
  idAt,
  isTopLevel,
  locate,
  locationNear,
  proseAt,
  prosePath,
  type SectionTable,
  sectionsUpTo,
  textAt,
  textsOf,
} from "./sections";
import { isTitle, titleOf } from "./words";

/** Puts a chapter or a location just after another, or first. */
export function moveSection(draft: Project, moved: At, after: At | undefined): void {
  const now = snapshot(draft.scenario);
  const is = (a: At | undefined) => (b: At) => a?.table === b.table && a.index === b.index;
  const order: At[] = readingOrder(now).filter((at) => !is(moved)(at));
  order.splice(order.findIndex(is(after)) + 1, 0, moved);

  const [chapters, locations]: [unknown[], unknown[]] = [[], []];
  let next: string | undefined;
  for (const at of order.reverse()) {
    const record = recordAt(now, at);
    if (at.table === "locations") {
      locations.push(record);
      next = idAt(now, at);
    } else {
      const { before, ...rest } = { ...record } as { before?: string };
      chapters.push(before === next ? record : { ...rest, ...(next && { before: next }) });
    }
  }
  draft.scenario.locations = locations.reverse() as Location[];
  if (chapters.length > 0) draft.scenario.chapters = chapters.reverse() as Chapter[];
}

/** A new section where `at` stands. A location can be travelled to if its neighbour can. Returns its id. */
export function addSection(draft: Project, table: SectionTable, name: string, at: At): string {
  const now = snapshot(draft.scenario);
  const near = locationNear(now, at);
  const place = near && (recordAt(now, near) as Location);
  const travels = place?.region !== undefined && place.travel !== undefined;
  const made = createSection(draft, table, name, {
    ...(table === "locations" && travels && { region: place.region, travel: true }),
    ...((table === "npcs" || table === "items") && place && { at: place.id }),
  });
  if (isTopLevel(made)) moveSection(draft, made, sectionsUpTo(now, at).find(isTopLevel));
  askAbout(draft, made);
  return made.id;
}

/** Leads a path both ways between two locations. */
export function joinPlaces(draft: Project, from: At, to: At): void {
  const exits = { ...from, path: ["exits"] };
  const via = translator(languageOf(draft.scenario))({ zh: "路", en: "way" });
  const count = listOf((recordAt(draft.scenario, from) as Location).exits).length;
  appendEntry(draft, exits, { to: idAt(draft.scenario, to), via });
  addWayBack(draft, within(exits, count));
}

/** The review follows the actions that it asks about. */
function moveActions(draft: Project, from: At, to: At, moves: (action: Action) => boolean): void {
  const now = snapshot(draft.scenario);
  const actions = actionsAt(now, from);
  const moving = actions.filter(moves);
  if (moving.length === 0) return;
  writeAt(
    draft,
    { ...from, path: ["actions"] },
    actions.filter((action) => !moving.includes(action)),
  );
  for (const action of moving) {
    const made = addAction(draft, to, action.verb, action);
    for (const entry of made ? listOf(draft.scenario.review) : []) {
      if (!made || entry.record !== idAt(now, from) || entry.action !== action.id) continue;
      entry.record = idAt(now, made);
      entry.action = textAt(snapshot(draft.scenario), made, [...made.path, "id"]);
    }
  }
}

/** Makes a line of prose the heading of a new section, which takes the rest of the text and its checks. */
export function splitAt(draft: Project, line: Passage, table: SectionTable): string {
  const source = idAt(snapshot(draft.scenario), line.at);
  const isHeading = isTitle(line.text);
  const rest = isHeading ? line.after : [line.source, line.after].filter(Boolean).join("\n\n");
  setText(draft, line.at, line.before);
  const id = addSection(draft, table, titleOf(line.text), line.at);
  setText(draft, proseAt(locate(draft, id)), rest);
  if (line.at.table === "head") return id;

  const staying = cuesOfText(line.earlier).map(cueKey);
  const leaving = cuesOfText(`${line.text}\n${line.later}`).map(cueKey);
  const take = (keys: string[], key: string) =>
    keys.includes(key) && keys.splice(keys.indexOf(key), 1).length > 0;
  if (hasActions(table))
    moveActions(draft, locate(draft, source), locate(draft, id), (action) => {
      const roll = rollOf(action);
      return roll !== undefined && !take(staying, cueKey(roll)) && take(leaving, cueKey(roll));
    });
  return id;
}

const LAST_PLACE: Localized = {
  zh: "剧本至少要有一个地点。先把别的一行设为场景。",
  en: "A scenario needs one location. First make another line a scene.",
};

function otherLocation(draft: Project, at: At): At | undefined {
  const now = snapshot(draft.scenario);
  const others = rowsOf(now, "locations")
    .map((_, index) => ({ table: "locations" as const, index }))
    .filter(({ index }) => at.table !== "locations" || index !== at.index);
  return at.table === "locations" ? (others[at.index - 1] ?? others[0]) : locationNear(now, at);
}

/** Gives all that a section holds to `heir`, or what that cannot hold to a location, and removes it. */
function dissolve(draft: Project, at: At, heir: At, heading?: string): void {
  const now = snapshot(draft.scenario);
  const record = recordAt(now, at) as Partial<Location & Item>;
  const [id, heirId] = [idAt(now, at), idAt(now, heir)];
  const place = heir.table === "locations" ? heir : otherLocation(draft, at);
  const placeId = place ? idAt(now, place) : null;

  const variants = Array.isArray(record.description)
    ? record.description.map((variant) => variant?.text)
    : [];
  const aloud =
    at.table === "chapters" ? "" : textAt(now, at, [aloudField(at.table)]) || variants.join("\n");
  // Under a heading it is another's text now, and only the author can say that it is read there.
  const staysAloud = heading === undefined && heir.table !== "chapters";
  if (staysAloud) appendText(draft, { ...heir, path: [aloudField(heir.table)] }, aloud, "\n");
  const parts = [
    heading && `### ${escapeMarkdown(heading)}`,
    !staysAloud && aloud && escapeMarkdown(aloud).replace(/^/gm, "> "),
    record.image && pictureOf(record.image),
    textAt(now, at, prosePath(at.table)),
    ...listOf(record.keeper?.secrets).map(escapeMarkdown),
  ];
  appendText(draft, proseAt(heir), parts.filter(Boolean).join("\n\n"));

  const owner = hasActions(heir.table) ? heir : place;
  const isBare = (action: Action) =>
    listOf(now.review).some((entry) => entry?.record === id && entry.action === action.id);
  if (owner) moveActions(draft, at, owner, (action) => hasActions(heir.table) || !isBare(action));
  const inside = [...rowsOf(now, "npcs"), ...rowsOf(now, "items")]
    .filter(
      (thing) => thing?.at === id || listOf(record.contents ?? record.contains).includes(thing?.id),
    )
    .filter((thing) => thing.id !== heirId);
  placeThings(draft, new Map(inside.map((thing) => [thing.id, placeId])));

  if (at.table === "locations" && place && placeId) {
    if (textAt(now, heir, ["at"]) === id) placeThings(draft, new Map([[heirId, placeId]]));
    const exits = [...listOf((recordAt(now, place) as Location).exits), ...listOf(record.exits)];
    const outward = exits.filter((exit) => exit?.to !== id && exit?.to !== placeId);
    if (exits.length > 0) writeAt(draft, { ...place, path: ["exits"] }, outward);
    redirect(
      draft,
      id,
      placeId,
      ({ role }) => !["bookmark", "layout", "link", "name"].includes(role),
    );
  }
  if (heir.table !== "head") redirect(draft, id, heirId, ({ role }) => role === "link");
  deleteRecords(draft, [locate(draft, id) as { table: SectionTable; index: number }]);
}

const isOnlyPlace = (draft: Project, at: At) =>
  at.table === "locations" && !otherLocation(draft, at);

/**
 * Makes a section plain prose under its heading, at the end of the one before it: of the location
 * before it if it `joinsScene`.
 */
export function unmakeSection(
  draft: Project,
  at: At,
  { joinsScene, heading }: { joinsScene?: boolean; heading?: string } = {},
) {
  if (isOnlyPlace(draft, at)) return LAST_PLACE;
  const now = snapshot(draft.scenario);
  const [own, ...earlier] = sectionsUpTo(now, at);
  const holder = earlier.find((section) =>
    own?.depth ? section.depth < own.depth : isTopLevel(section),
  );
  const scene = joinsScene ? earlier.find(({ table }) => table === "locations") : undefined;
  const heir: At = scene ?? holder ?? { table: "head", index: 0 };
  // An import leaves the words of some people and endings, name and all, in the section that had them.
  const isBare = textsOf(now, at)
    .slice(1)
    .every(({ text }) => !text);
  const isFound = listOf(now.review).some((entry) => entry?.record === idAt(now, at) && entry.in);
  dissolve(
    draft,
    at,
    heir,
    isBare && isFound ? "" : (heading ?? writtenName(at.table, recordAt(now, at))),
  );
  return undefined;
}

/** Returns the id of the record that stands in its place, or why there can be none. */
export function changeKind(draft: Project, at: At, table: SectionTable): string | Localized {
  if (isOnlyPlace(draft, at)) return LAST_PLACE;
  const now = snapshot(draft.scenario);
  const old = idAt(now, at);
  const id = addSection(draft, table, writtenName(at.table, recordAt(now, at)), at);
  dissolve(draft, locate(draft, old), locate(draft, id));
  return id;
}
