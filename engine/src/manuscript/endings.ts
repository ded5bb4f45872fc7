import type { Action, Project, Scenario } from "@casewright/schemas";
import { findRecord, listOf, rowsOf } from "../draft";
import { snapshot, writeAt } from "../edit";
import { actionsAt, actionsGiving, addAction } from "./actions";
import { appendEntry } from "./passages";
import { idAt } from "./sections";

/** The plainest way to an ending: a deed at one place, open to those who have some clues. */
export interface Way {
  ending: string;
  win: boolean;
  location: string;
  verb: string;
  clues: string[];
  /** A failed check gives these clues too, so that the ending does not hang on dice. */
  failsForward: boolean;
}

/** The checks that give any of these clues on a success alone. */
export function chancyChecks(scenario: Scenario, clues: readonly string[]) {
  const missed = (action: Action) =>
    action?.skill === undefined
      ? []
      : listOf(action.reveals).filter(
          (id) => clues.includes(id) && !listOf(action.else).includes(id),
        );
  return (["locations", "npcs", "items"] as const).flatMap((table) =>
    rowsOf(scenario, table).flatMap((_, index) =>
      actionsAt(scenario, { table, index }).flatMap((action, position) =>
        missed(action).map((clue) => ({
          clue,
          at: { table, index, path: ["actions", position, "else"] },
        })),
      ),
    ),
  );
}

const NUMBERING =
  /^\s*(?:(?:结局|結局|ending|end)\s*[\d一二三四五六七八九十A-Z]{0,2}[\s:：、.]|\d+[、.])\s*/i;
const CONDITION = /条件\**[：:]\**([^\n，。*]{2,20})。?$/m;

/** At the last scene, as the last ending was if there is one. The first ending to get a way is taken for the win. */
export function suggestWay(scenario: Scenario, ending: string): Way {
  const endings = rowsOf(scenario, "endings");
  const own = endings.find((other) => other?.id === ending);
  const [last] = endings
    .flatMap((other) => actionsGiving(scenario, other?.id).slice(0, 1))
    .slice(-1);
  const location =
    last?.table === "locations" ? idAt(scenario, last) : rowsOf(scenario, "locations").at(-1)?.id;
  return {
    ending,
    win: own?.win ?? !(last || endings.some((other) => other?.win)),
    location: location ?? scenario.start,
    verb:
      CONDITION.exec(`${own?.keeper?.notes}`)?.[1] ?? `${own?.title ?? ""}`.replace(NUMBERING, ""),
    clues: [],
    failsForward: true,
  };
}

export function openWay(
  draft: Project,
  { ending, win, location, verb, clues, failsForward }: Way,
): void {
  const now = snapshot(draft.scenario);
  const [end, place] = [findRecord(now, ending), findRecord(now, location)];
  if (!end || !place) return;
  writeAt(draft, { ...end, path: ["win"] }, win || undefined);
  for (const { clue, at } of failsForward ? chancyChecks(now, clues) : [])
    appendEntry(draft, at, clue);
  addAction(draft, place, verb, {
    ...(clues.length > 0 && { need: clues }),
    then: [{ end: ending }],
  });
}
