import type { Step } from "@casewright/schemas";
import { currentRoom, type Entry, type Game, type RollRequest, type Ruling } from "../play";
import { formatDice } from "../rules";
import type { Setting } from "./setting";

/** How a step came out, in the respects that later steps rest on. */
export interface Upshot {
  /** What each of the step's rolls was for: `check`, `sanity` or dice such as `1d6`. */
  rollKinds: string[];
  checks: { skill: string; ok: boolean }[];
  /** For each answer, the labels of its choice as they were written then. */
  labels: string[][];
  location: string;
  ending?: string;
  /** A question is still open. */
  open: boolean;
  /** That question is a feint, which no answer in the step stands for. */
  feint?: boolean;
}

/** One entry of a timeline: a command with its dice and answers, or a value set by hand. */
export type Moment = {
  /** Stays the same through replays. */
  key: number;
} & (
  | {
      step: Step;
      /** What the keeper ruled. The step is then a `start`, which holds its dice and answers. */
      ruling?: Ruling;
      /** Stands for a loaded game, and answers any question that it holds open. */
      resumed?: boolean;
      /** Missing from a walkthrough's step that has not been played here yet. */
      upshot?: Upshot;
      setting?: undefined;
    }
  | { setting: Setting; step?: undefined; ruling?: undefined }
);

export type StepMoment = Extract<Moment, { step: Step }>;

/** A moment as it has been played. Its log entries have ids above `since`, up to `until`. */
export type Played = Moment & { turn: number; since: number; until: number };

export const lastEntryId = (game: Game) => game.log.at(-1)?.id ?? 0;

export const entriesBetween = (game: Game, since: number, until = Infinity): Entry[] =>
  game.log.slice(
    game.log.findLastIndex(({ id }) => id <= since) + 1,
    game.log.findLastIndex(({ id }) => id <= until) + 1,
  );

export const rollKind = (request: RollRequest) =>
  request.kind === "amount" ? formatDice(request.dice) : request.kind;

/** The labels of the choice that is open, if it is one. */
export const openLabels = ({ pending }: Game) =>
  pending?.op.op === "choice" ? pending.op.options.map(({ label }) => label) : [];

/** Gives a step the rolls and answers that the game has just used for it. */
export function recordStep(
  game: Game,
  moment: StepMoment,
  since: number,
  labels: string[][],
): Played {
  const entries = entriesBetween(game, since);
  const rollKinds = entries.flatMap((entry) => {
    if (entry.type === "dice") return entry.dice;
    return entry.type === "check" || entry.type === "sanity" ? entry.type : [];
  });
  const answers = entries.filter(({ type }) => type === "answer").length;
  const { rolls, choose, ...step } = moment.step;
  return {
    ...moment,
    step: {
      ...step,
      ...(rollKinds.length > 0 && { rolls: game.lastStep?.rolls?.slice(-rollKinds.length) }),
      ...(answers > 0 && { choose: game.lastStep?.choose?.slice(-answers) }),
    },
    upshot: {
      rollKinds,
      checks: entries.flatMap((entry) =>
        entry.type === "check" ? { skill: entry.skill, ok: entry.ok } : [],
      ),
      labels,
      location: currentRoom(game.state).record.id,
      ending: game.ending?.id,
      open: game.pending !== undefined,
      ...(game.pending?.isFeint && { feint: true }),
    },
    turn: game.turn + Number(game.pending !== undefined && game.pending.command.do !== "start"),
    since,
    until: lastEntryId(game),
  };
}
