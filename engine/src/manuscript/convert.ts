/** Prose into mechanics. */
import {
  type Address,
  type Localized,
  type Path,
  type Project,
  type Scenario,
  translator,
  within,
} from "@casewright/schemas";
import { listOf, valueAt } from "../draft";
import { pathOf, snapshot, writeAt } from "../edit";
import { escapeMarkdown, languageOf, linksIn, pictureOf } from "../format";
import { actionOfCue, actionsAt, addAction, addRoll, cueKey, cuesOfText } from "./actions";
import { appendEntry, appendText, createSection, isProse, type Passage, setText } from "./passages";
import { askAbout } from "./review";
import { type At, aloudAt, hasActions, idAt, locationNear, proseAt } from "./sections";
import { isTitle, outcomeOf, titleOf } from "./words";

export const CONVERSIONS = [
  "aloud",
  "notes",
  "secret",
  "clue",
  "handout",
  "item",
  "person",
  "ending",
  "success",
  "failure",
] as const;
export type Conversion = (typeof CONVERSIONS)[number];

export interface Converted {
  /** The new record. */
  id?: string;
  /** The action that gives it, or whose outcome the words now are. */
  action?: Address;
  refusal?: Localized;
}

const sourceOf = ({ at, source }: Passage) => (isProse(at) ? source : escapeMarkdown(source));

const field = ({ table, index }: At, ...path: Path): Address => ({ table, index, path });

/** The action of the last check before a passage or in it, which is made if need be. */
function checkBefore(draft: Project, { at, earlier, text }: Passage, inParagraph: boolean) {
  const checks = (words: string) => cuesOfText(words).filter(({ check }) => check);
  const all = checks(earlier + text);
  const cue = all.at(-1);
  const paragraph = earlier.slice(earlier.lastIndexOf("\n") + 1) + text;
  if (!cue || (inParagraph && checks(paragraph).length === 0)) return undefined;
  const nth = all.filter((other) => cueKey(other) === cueKey(cue)).length - 1;
  return actionOfCue(snapshot(draft.scenario), at, cue, nth) ?? addRoll(draft, at, cue);
}

const lookingVerb = (scenario: Scenario) =>
  translator(languageOf(scenario))({ zh: "四处查看", en: "look around" });

function lookIn(scenario: Scenario, at: At): Address | undefined {
  const owner = hasActions(at.table) ? at : locationNear(scenario, at);
  const actions = owner ? actionsAt(scenario, owner) : [];
  const position = actions.findIndex((action) => action?.verb === lookingVerb(scenario));
  return owner && position >= 0 ? field(owner, "actions", position) : undefined;
}

const lookAround = (draft: Project, at: At) =>
  lookIn(snapshot(draft.scenario), at) ?? addAction(draft, at, lookingVerb(draft.scenario), {});

/** The facts that a look round a section gives. */
export function factsInSight(scenario: Scenario, at: At): readonly string[] {
  const look = lookIn(scenario, at);
  return look ? listOf(actionsAt(scenario, look)[Number(look.path[1])]?.reveals) : [];
}

/** One of those is now given by a check instead. A look that then does nothing goes. */
export function hideBehind(draft: Project, id: string, check: Address): void {
  const now = snapshot(draft.scenario);
  const look = lookIn(now, check);
  appendEntry(draft, within(check, "reveals"), id);
  if (!look) return;
  const others = factsInSight(now, check).filter((fact) => fact !== id);
  const fields = Object.keys(actionsAt(now, look)[Number(look.path[1])] ?? {});
  const isBare = fields.every((name) => ["id", "verb", "reveals"].includes(name));
  if (isBare && others.length === 0) writeAt(draft, look, undefined);
  else writeAt(draft, within(look, "reveals"), others);
}

/** A check in the same paragraph gives the fact. With none, a look round does. */
function giveFact(draft: Project, passage: Passage, id: string, action?: Address) {
  const source = action ?? checkBefore(draft, passage, true) ?? lookAround(draft, passage.at);
  if (source) appendEntry(draft, within(source, "reveals"), id);
  return source;
}

const NO_CHECK: Localized = {
  zh: "这段文字前面没有检定。先写上“侦查检定”之类的话。",
  en: 'No check comes before these words. First write one, such as "a Spot Hidden roll".',
};

/** Which conversions mean something in a field. */
export const canConvert = (at: Address, kind: Conversion) =>
  kind === "aloud" ? isProse(at) : kind !== "notes" || !isProse(at);

/**
 * Makes something of a passage, or says why not. Words that players will read as a block move there.
 * Those in mid-sentence are copied, so that the keeper's text still reads. `action` is the check that is meant.
 */
export function convert(
  draft: Project,
  passage: Passage,
  kind: Conversion,
  action?: Address,
): Converted {
  const { at, text } = passage;
  const link = (made: { id: string; name: string }, keeps: boolean) => {
    setText(draft, at, passage.linked(made.id, made.name, keeps));
    return { id: made.id };
  };

  switch (kind) {
    case "aloud": {
      setText(draft, at, passage.without);
      const aloud = aloudAt(at);
      const hasVariants = Array.isArray(valueAt(draft, pathOf(aloud)));
      appendText(draft, hasVariants ? within(aloud, 0, "text") : aloud, text, "\n");
      keepPictures(draft, passage);
      return {};
    }
    case "notes":
      setText(draft, at, passage.without);
      appendText(draft, proseAt(at), sourceOf(passage));
      return {};
    case "secret":
      setText(draft, at, passage.without);
      appendEntry(draft, field(at, "keeper", "secrets"), text);
      keepPictures(draft, passage);
      return {};
    case "clue": {
      const told = outcomeOf(text);
      const fact = createSection(draft, "facts", titleOf(told), { text: told });
      // Left in read-aloud text, it would be told before it is found.
      return { action: giveFact(draft, passage, fact.id, action), ...link(fact, isProse(at)) };
    }
    case "handout": {
      const [image, ...others] = picturesIn(passage);
      const fact = createSection(
        draft,
        "facts",
        passage.title?.replace(/^.*[：:](?=.)/, "") || titleOf(text),
        {
          text,
          ...(image && { image }),
          handout: true,
        },
      );
      return {
        action: giveFact(draft, passage, fact.id, action),
        ...link(fact, others.length > 0),
      };
    }
    case "item":
    case "person": {
      const now = snapshot(draft.scenario);
      const near = locationNear(now, at);
      const fields = {
        ...(near && { at: idAt(now, near) }),
        ...(kind === "item" && { takeable: true }),
        ...(!isTitle(text) && { keeper: { notes: sourceOf(passage) } }),
      };
      const made = createSection(draft, kind === "item" ? "items" : "npcs", titleOf(text), fields);
      return link(made, !isProse(at) && isTitle(text));
    }
    case "ending": {
      const [first = "", ...rest] = text.split("\n");
      const told = isTitle(first) ? rest.join("\n") : text;
      const made = createSection(draft, "endings", titleOf(text), told ? { text: told } : {});
      askAbout(draft, made);
      return link(made, picturesIn(passage).length > 0);
    }
    default: {
      const check = action ?? checkBefore(draft, passage, false);
      if (!check) return { refusal: NO_CHECK };
      const say = outcomeOf(text);
      const otherwise = listOf(valueAt(draft, pathOf(within(check, "else"))) as { say?: string }[]);
      if (kind === "failure" && !otherwise.some((effect) => effect?.say === say))
        appendEntry(draft, within(check, "else"), { say });
      if (kind === "success" && !`${valueAt(draft, pathOf(within(check, "text")))}`.includes(say))
        appendText(draft, within(check, "text"), say, "\n");
      return { action: check };
    }
  }
}

const picturesIn = (passage: Passage) =>
  linksIn(sourceOf(passage)).flatMap(({ asset }) => asset ?? []);

/** Plain text holds no picture, so those in a passage that has moved stay with the keeper. */
function keepPictures(draft: Project, passage: Passage): void {
  for (const asset of picturesIn(passage)) appendText(draft, proseAt(passage.at), pictureOf(asset));
}
