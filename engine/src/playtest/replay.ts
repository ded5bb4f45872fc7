import type { Condition, Step } from "@casewright/schemas";
import { expectationsOf, type Fault, type Game, orderOf, playStep, refusedFault } from "../play";
import {
  lastEntryId,
  type Moment,
  openLabels,
  type Played,
  recordStep,
  rollKind,
  type StepMoment,
  type Upshot,
} from "./moment";
import { applySetting, type Setting } from "./setting";

/** Why a moment no longer plays as it did. */
export type Difference =
  | Fault
  | { code: "check_differs"; skill: string; ok: boolean }
  | { code: "location_differs"; was: string; now: string }
  | { code: "ending_differs"; was?: string; now?: string }
  | { code: "setting_lost"; setting: Setting };

export interface Replay {
  /** Missing if nothing happened. */
  played?: Played;
  difference?: Difference;
}

/** Plays a moment again. One that was played before gets its own dice, even if rolls were added around them. */
export function replayMoment(game: Game, moment: Moment): Replay {
  const since = lastEntryId(game);
  if (moment.setting) {
    const { setting } = moment;
    if (!applySetting(game, setting).ok) return { difference: { code: "setting_lost", setting } };
    return { played: { ...moment, turn: game.turn, since, until: lastEntryId(game) } };
  }
  const { upshot } = moment;
  const labels: string[][] = [];
  const fault = upshot
    ? replayRecorded(game, moment, upshot, labels)
    : playStep(game, moment.step, moment.resumed);
  if (fault?.code === "refused") return { difference: fault };

  const played = recordStep(game, moment, since, labels);
  const now = played.step && played.upshot;
  const stillOpen = upshot?.open && isUnanswered(fault);
  const changed = upshot && now && upshotChange(upshot, now);
  return { played, difference: changed ?? (stillOpen ? undefined : fault) };
}

const isUnanswered = (fault?: Fault) =>
  fault?.code === "answer_missing" || fault?.code === "push_unanswered";

function replayRecorded(game: Game, moment: StepMoment, upshot: Upshot, labels: string[][]) {
  const { rolls = [], choose = [], ...step } = moment.step;
  const left = rolls.map((roll, position) => ({ roll, kind: upshot.rollKinds[position] }));
  game.force = (request) => {
    const position = left.findIndex(({ kind }) => kind === rollKind(request));
    return position < 0 ? undefined : left.splice(position, 1)[0]?.roll;
  };
  const result = moment.resumed ? undefined : game.play(moment.ruling ?? orderOf(step));
  const answers = [...choose];
  while (game.pending && (answers.length > 0 || !upshot.feint)) {
    for (let feints = game.passFeints(); feints > 0; feints--) labels.push([]);
    if (answers[0] === undefined) break;
    const now = openLabels(game);
    if (!game.answer(reworded(answers[0], upshot.labels[labels.length] ?? [], now)).ok) break;
    labels.push(now);
    answers.shift();
  }
  game.force = undefined;

  if (result?.ok === false) {
    return step.refused ? playStep(game, step) : refusedFault(game, step, result.refusal);
  }
  return playStep(game, { ...step, choose: answers } as Step, true);
}

/** The new word for `word`, if a word that was not there before has taken its position. */
export function reworded(
  word: string,
  before: readonly string[],
  after: readonly string[],
): string {
  const successor = after[before.indexOf(word)];
  return successor === undefined || after.includes(word) || before.includes(successor)
    ? word
    : successor;
}

function upshotChange(was: Upshot, now: Upshot): Difference | undefined {
  const earlier = [...was.checks];
  for (const { skill, ok } of now.checks) {
    const position = earlier.findIndex((check) => check.skill === skill);
    const [same] = position < 0 ? [] : earlier.splice(position, 1);
    if (same && same.ok !== ok) return { code: "check_differs", skill, ok };
  }
  if (was.open || now.open) return undefined;
  if (was.ending !== now.ending)
    return { code: "ending_differs", was: was.ending, now: now.ending };
  if (was.location === now.location) return undefined;
  return { code: "location_differs", was: was.location, now: now.location };
}

export function expecting({ expect, ...step }: Step, conditions: Condition[]): Step {
  const all = conditions.length > 1 ? { all: conditions } : conditions[0];
  return { ...step, ...(all !== undefined && { expect: all }) };
}

/** The step that has just been played, with only those of its claims that came true. */
export function withoutUnmet(game: Game, step: Step, { code }: Difference): Step {
  const isMet = (expect: Condition) => !playStep(game, { do: "start", expect }, true);
  const { refused, ending, ...rest } = expecting(step, expectationsOf(step).filter(isMet));
  return {
    ...rest,
    ...(refused && code !== "not_refused" && { refused }),
    ...(ending !== undefined && ending === game.ending?.id && { ending }),
  };
}
