/** What each answer does to the document. Each is one undo step. */
import { placeThing } from "@casewright/engine/edit";
import {
  addRoll,
  type Conversion,
  closeEntries,
  convert,
  happeningOf,
  hideBehind,
  moveLoss,
  type Step,
  schedule,
  tellsFailure,
  unmakeFind,
} from "@casewright/engine/manuscript";
import type { Address, Project } from "@casewright/schemas";
import { asOneStep, edit } from "../../../workbench";
import { t } from "../messages";
import { passageOf, type Range } from "../prose/codec";
import { cuesIn } from "../prose/decorations";
import { lineAround, narrationsOf, placeOf, readText, type Text } from "./stretches";

const answer = (recipe: (draft: Project) => unknown) => edit(t("review"), recipe);

export const accept = (steps: readonly Step[]) =>
  answer((draft) =>
    closeEntries(
      draft,
      steps.map(({ entry }) => entry),
      true,
    ),
  );

export const dismiss = (step: Step) => answer((draft) => unmakeFind(draft, step));

/**
 * Takes stretches in their order, or for a check the ids of facts that are in plain sight. What stands
 * before a stretch changes as those before it are taken, but not what follows it.
 */
export function answerWith(
  step: Step,
  text: Text,
  chosen: readonly (Range | string)[],
  kind: Conversion,
): void {
  const { entry, action } = step;
  asOneStep(() => {
    for (const choice of chosen) {
      if (typeof choice === "string") {
        if (action) answer((draft) => hideBehind(draft, choice, action));
        continue;
      }
      const { doc } = readText(text.at);
      const shift = doc.content.size - text.doc.content.size;
      const passage = passageOf(doc, text.at, { from: choice.from + shift, to: choice.to + shift });
      const isFailure = entry.kind === "clue" && tellsFailure(passage.text);
      const title = kind === "handout" ? entry.heading : undefined;
      answer((draft) =>
        convert(draft, { ...passage, title }, isFailure ? "failure" : kind, action),
      );
    }
    accept([step]);
  });
}

export const quotesOf = (step: Step) => {
  const text = placeOf(step);
  const [first] = narrationsOf(text);
  return { text, ranges: first?.isQuote ? [first] : [] };
};

export const readQuotesAloud = (steps: readonly Step[]) =>
  asOneStep(() => {
    for (const step of steps) {
      const { text, ranges } = quotesOf(step);
      if (ranges.length > 0) answerWith(step, text, ranges, "aloud");
    }
  });

export const placePerson = (step: Step, location: string) =>
  answer((draft) => {
    placeThing(draft, step.entry.record, location);
    closeEntries(draft, [step.entry]);
  });

/** For a check or a loss outside the scenes, of which the import made nothing. */
export function makeAction(step: Step): void {
  const { at, doc, range } = placeOf(step);
  const cue = range && cuesIn(doc).find(({ from, to }) => to > range.from && from < range.to);
  answer((draft) => {
    if (cue) addRoll(draft, at, cue);
    closeEntries(draft, [step.entry]);
  });
}

export const timeLoss = ({ entry, action }: Step, check?: Address) =>
  answer((draft) => {
    closeEntries(draft, [entry]);
    if (action) moveLoss(draft, action, check);
  });

/** A dated line, if it names a time of day. */
export function timedLine(step: Step): string | undefined {
  const place = placeOf(step);
  const line = place.range && lineAround(place, place.range);
  return line && happeningOf(line) && line;
}

export const scheduleAll = (steps: readonly Step[]) =>
  answer((draft) => {
    for (const step of steps) schedule(draft, timedLine(step) ?? "");
    closeEntries(
      draft,
      steps.map(({ entry }) => entry),
    );
  });
