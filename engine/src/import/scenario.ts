/** Makes a scenario of a draft. All of its prose is the keeper's; only names are the players'. */
import {
  type Action,
  type Chapter,
  type Ending,
  type Location,
  type Npc,
  type Procedure,
  type ReviewEntry,
  type Scenario,
  translator,
} from "@casewright/schemas";
import { addTo } from "../collections";
import { blankScenario, claimId, claimName, takenIds } from "../edit";
import { formatOf } from "../format";
import { type Find, findsIn, type Passage, quoteLines } from "./finds";
import { WEIGHT } from "./headings";
import { type Line, textOf } from "./lines";
import { ancestorsOf, type Node } from "./outline";
import type { Owner } from "./people";
import { proseOf } from "./prose";
import type { Section } from "./sections";
import { type Survey, survey } from "./survey";

const WORDS = {
  region: { zh: "各处", en: "Travel" },
  sanity: { zh: "理智检定", en: "Sanity roll" },
  nameless: { zh: "未命名人物", en: "Unnamed person" },
};

function passageOf({ lines }: Survey, { from, to, inner, node }: Section): Passage {
  const shown = new Set(
    inner.filter(
      ({ weight, topic }) => weight > (topic === "unknown" ? WEIGHT.bare : WEIGHT.inline),
    ),
  );
  const levels = new Map<number, number>();
  for (const heading of shown) {
    const above = ancestorsOf(heading).filter((one) => one !== node && shown.has(one));
    levels.set(heading.line - from, Math.min(6, 2 + above.length));
  }
  return { ...proseOf(lines.slice(from, to), levels), first: from };
}

/** Gives a location an action for each roll. What comes of it is for the author to say. */
function actionsFor(finds: Find[], sanityVerb: string): Action[] {
  const verbs = new Set<string>();
  return finds
    .filter(({ roll }) => roll)
    .map((find, index) => {
      const { check, sanity = "" } = find.roll ?? {};
      find.action = `act.${index + 1}`;
      const verb = claimName(verbs, check ? [check.skill].flat().join("/") : sanityVerb);
      return { id: find.action, verb, ...(check ?? { once: true, then: [{ sanity }] }) };
    });
}

/** Two blocks under one name are two forms of a creature, which their remarks tell apart. */
function namesOf(owners: readonly Owner[], nameless: string): Map<Owner, string> {
  const namesakes = new Map<string, Owner[]>();
  for (const owner of owners) addTo(namesakes, owner.name, owner);
  const taken = new Set<string>();
  return new Map(
    owners.map((owner) => {
      const isShared = owner.remark && (namesakes.get(owner.name)?.length ?? 0) > 1;
      const name = isShared ? `${owner.name}（${owner.remark}）` : owner.name || nameless;
      return [owner, claimName(taken, name)];
    }),
  );
}

/** `fallbackTitle` serves if the draft does not open with one. */
export function scenarioOfDraft(read: readonly Line[], fallbackTitle: string): Scenario {
  const draft = survey(read);
  const { lines, language } = draft;
  const t = translator(language);
  const blank = blankScenario(draft.title ?? fallbackTitle, language);
  const taken = takenIds(blank);
  const region = { id: claimId(taken, "regions", t(WORDS.region)), name: t(WORDS.region) };
  const locations: Location[] = [];
  const chapters: Chapter[] = [];
  const npcs: Npc[] = [];
  const endings: Ending[] = [];
  const procedures: Procedure[] = [];
  const review: ReviewEntry[] = [];
  const names = namesOf(draft.owners, t(WORDS.nameless));
  const knownPeople = new Set(draft.owners.map(({ name }) => name));
  const listedEndings = new Set(
    draft.sections.flatMap(({ table, name }) => (table === "endings" ? name : [])),
  );
  const titles = new Set<string>();
  let unplaced: Chapter[] = [];
  let nextOwner = 0;

  for (const section of draft.sections) {
    const { table, node, name } = section;
    const passage = passageOf(draft, section);
    const keeper = passage.text ? { keeper: { notes: passage.text } } : {};
    const finds = findsIn(passage, lines, draft.rolls, [...(node ? [node] : []), ...section.inner]);
    const entries: (Find & Partial<ReviewEntry>)[] = [];
    const headed = (title: string) => {
      const heading = node && node.line < section.from ? textOf(lines[node.line] as Line) : "";
      return { line: node?.line ?? 0, ...(heading !== title && { heading }) };
    };
    const owners: Owner[] = [];
    while ((draft.owners[nextOwner]?.block.from ?? Infinity) < section.to)
      owners.push(draft.owners[nextOwner++] as Owner);
    const figuresOf = ({ block }: Owner) => quoteLines(passage, block.from, block.to);

    let id: string;
    if (table === "locations") {
      const outer =
        titles.has(name) && node && ancestorsOf(node).find(({ opens }) => opens === table);
      const title = claimName(
        titles,
        outer && outer.name !== name ? `${outer.name}·${name}` : name,
      );
      const actions = actionsFor(finds, t(WORDS.sanity));
      id = claimId(taken, table, title);
      locations.push({
        id,
        title,
        region: region.id,
        travel: true,
        ...(actions.length > 0 && { actions }),
        ...keeper,
      });
      for (const chapter of unplaced) chapter.before = id;
      unplaced = [];
      entries.push({ kind: "scene", ...headed(title) });
    } else if (table === "npcs") {
      const owner =
        node?.topic === "person" && owners[0]?.line === node.line ? owners.shift() : undefined;
      const own = (owner && names.get(owner)) ?? name;
      id = claimId(taken, table, own);
      npcs.push({ id, name: own, ...owner?.block.fields, ...keeper });
      entries.push({ kind: "person", ...headed(own), ...(owner && figuresOf(owner)) });
    } else if (table === "endings") {
      id = claimId(taken, table, name);
      endings.push({ id, title: name, ...keeper });
      entries.push({ kind: "ending", ...headed(name) });
    } else {
      id = claimId(taken, table, name);
      const { lists } = section;
      const chapter = {
        id,
        title: name,
        ...(passage.text && { text: passage.text }),
        ...(lists && { lists }),
      };
      chapters.push(chapter);
      unplaced.push(chapter);
    }

    // A loss that belongs to no scene is the person's, or else a common event for the author to call.
    for (const find of finds.filter(({ action }) => !action)) {
      const sanity = find.roll?.sanity;
      if (!sanity) continue;
      const person = table === "npcs" ? npcs.at(-1) : undefined;
      if (person) person.sanity ??= sanity;
      if (person?.sanity === sanity) continue;
      const title = `${name} ${sanity}`;
      const record = claimId(taken, "procedures", title);
      procedures.push({ id: record, name: title, then: [{ sanity }] });
      Object.assign(find, { record, in: id });
    }
    // Our own book writes each person up where they start.
    const placeOf = (line: number) =>
      table === "locations" && lines[line]?.role === "person" ? id : undefined;
    for (const owner of owners) {
      const own = names.get(owner) ?? "";
      const record = claimId(taken, "npcs", own);
      const at = placeOf(owner.line);
      npcs.push({ id: record, name: own, ...(at && { at }), ...owner.block.fields });
      entries.push({ kind: "person", record, in: id, line: owner.line, ...figuresOf(owner) });
    }
    for (const inner of section.inner) {
      const made = recordWithin(inner, placeOf(inner.line));
      if (made)
        entries.push({ ...made, in: id, line: inner.line, ...quoteLines(passage, inner.line) });
    }
    const inOrder = [...entries, ...finds].sort((a, b) => a.line - b.line);
    for (const { line, roll, kind, record = id, ...entry } of inOrder as typeof entries)
      review.push({ kind, record, ...entry });
  }

  /** Someone with no figures, or an ending, outside the book's list of them. Each is made once. */
  function recordWithin({ opens, topic, name, isCertain }: Node, at?: string) {
    if (opens === "npcs" && (topic !== "person" || isCertain) && !knownPeople.has(name)) {
      knownPeople.add(name);
      npcs.push({ id: claimId(taken, opens, name), name, ...(at && { at }) });
      return { kind: "person" as const, record: npcs.at(-1)?.id };
    }
    if (opens !== "endings" || [...listedEndings].some((known) => known.startsWith(name)))
      return undefined;
    listedEndings.add(name);
    endings.push({ id: claimId(taken, opens, name), title: name });
    return { kind: "ending" as const, record: endings.at(-1)?.id };
  }

  const places = locations[0] ? { start: locations[0].id, regions: [region], locations } : {};
  const tables = Object.entries({ npcs, procedures, endings, chapters }).filter(
    ([, rows]) => rows.length > 0,
  );
  const author = draft.author ? { author: draft.author } : {};
  const scenario = { ...blank, ...author, ...places, ...Object.fromEntries(tables), review };
  return { ...scenario, format: formatOf(scenario) };
}
