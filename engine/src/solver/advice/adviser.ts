/** For a keeper, from where the table stands: whether a win is in reach, a way to it, and what would lose it. */
import type { Save, Step } from "@casewright/schemas";
import { addTo } from "../../collections";
import type { Program } from "../../program";
import { attempt, Budget } from "../model/budget";
import { obstaclesTo } from "../report/obstacles";
import type { Obstacle } from "../report/verdict";
import { lineTo, type Position, type Turn } from "../search/board";
import { shorten, stepTo } from "../search/plans";
import type { Inquiry } from "../stages/inquiry";
import { type Prospect, Prospects } from "./prospects";
import { type Sequel, Standpoint } from "./standpoint";

/** It is proved that the command, so answered, can leave no win in reach. */
export interface Warning extends Pick<Sequel, "command" | "choose"> {
  /** False if some of the dice would spare the party. */
  certain: boolean;
  /** `ending` if it ends the game, and `time` if an earlier hour and a rested party are shown to be enough. */
  kind: "trap" | "time" | "ending";
  obstacles: Obstacle[];
}

export interface Advice {
  /** Null if it was not settled within the budget. */
  winnable: boolean | null;
  /** A way to win, with every roll forced. While a question is open, it begins with that commit. */
  hint: Step[];
  /** What the hint answers to the open question. */
  answer?: string;
  /** Why no win is in reach, where that could be traced. */
  obstacles: Obstacle[];
  /** Empty unless a win is in reach. */
  warnings: Warning[];
  /** Whether everything on offer was judged. */
  settled: boolean;
  /** If not, and some of it was: the commands that are left. */
  unjudged?: Sequel["command"][];
}

export interface AdviceOptions {
  now: () => number;
  seconds?: number;
  /** Given all but the warnings, as soon as it is known. */
  onAdvice?: (advice: Advice) => void;
}

const DEFAULT_SECONDS = 2;

/** Keep one for a whole game: the last way to win is the first that it tries. */
export class Adviser {
  #line: Turn[] = [];

  constructor(private readonly program: Program) {}

  advise(save: Save, { now, seconds = DEFAULT_SECONDS, onAdvice }: AdviceOptions): Advice {
    const budget = new Budget(now, now() + seconds * 1000);
    const standpoint = new Standpoint(this.program, save);
    const { inquiry, here } = standpoint;
    const { board } = inquiry;
    const prospects = new Prospects(inquiry, this.#line);
    const sequels = attempt(() => standpoint.sequels(budget));
    const starts = here ? [here] : (sequels ?? []).map(({ position }) => position);
    const known = new Map<Position, Prospect>();
    const isWon = () => [...known.values()].some(Boolean);
    judge(starts, known, prospects, budget.share(0.8), isWon);

    const advice: Advice = {
      winnable: null,
      hint: [],
      obstacles: [],
      warnings: [],
      settled: false,
    };
    const [win] = [...known.values()].flatMap((end) => end || []).sort((a, b) => a.depth - b.depth);
    if (!win) {
      const isLost = starts[0] && starts.every((start) => known.get(start) === false);
      if (!isLost) return advice;
      const obstacles = obstaclesAt(inquiry, starts[0] as Position);
      return { ...advice, winnable: false, obstacles, settled: true };
    }

    const brief = shorten(board, win, {}, ({ ending }) => inquiry.isWin(ending), budget.share(0.3));
    const [start, ...line] = lineTo(brief);
    this.#line = prospects.line = line;
    const open = sequels?.find(({ position }) => position === start);
    advice.winnable = true;
    advice.hint = [open?.step ?? [], line.map((position) => stepTo(board, position))].flat();
    if (open?.choose[0] !== undefined) advice.answer = open.choose[0];
    onAdvice?.(advice);
    if (!sequels) return advice;

    const positions = sequels.map(({ position }) => position);
    judge(positions, known, prospects, budget.share(0.85));
    const choices = new Map<string, Sequel[]>();
    for (const one of sequels) addTo(choices, JSON.stringify([one.command, one.choose]), one);
    const warnings = [...choices.values()].flatMap((ways): Warning[] => {
      const lost = ways.filter(({ position }) => known.get(position) === false);
      const worst = lost.find(({ position }) => position.ending === 0) ?? lost[0];
      if (!worst) return [];
      const { command, choose, position } = worst;
      // A push is offered only after a failure, which the dice may never bring.
      const before = sequels.filter(
        (other) => other.command === command && mayPrecede(other, worst),
      );
      const certain = [...ways, ...before].every((way) => known.get(way.position) === false);
      const kind = this.#kindOf(inquiry, position, prospects, budget.share(0.5));
      return [{ command, choose, certain, kind, obstacles: obstaclesAt(inquiry, position) }];
    });
    const left = sequels.filter(({ position }) => known.get(position) === undefined);
    const unjudged = [...new Set(left.map(({ command }) => command))];
    return { ...advice, warnings, settled: left.length === 0, unjudged };
  }

  #kindOf({ board, survey, slice }: Inquiry, lost: Position, prospects: Prospects, budget: Budget) {
    if (lost.ending !== 0) return "ending";
    const rewound = [...slice.slots]
      .filter((slot) => survey.isRewound(slot))
      .map((slot): [number, number] => [slot, this.program.slots.at(slot).initial]);
    if (rewound.length === 0) return "trap";
    const rested = board.imagine(lost, rewound);
    return (prospects.atAGlance(rested) ?? prospects.bySearch(rested, budget)) ? "time" : "trap";
  }
}

/** Whether the one is what comes of the same answers when the other's later questions are never put. */
const mayPrecede = (one: Sequel, other: Sequel) =>
  one.choose.every((answer, at) => answer === other.choose[at]);

/** Settles what it can at a glance, and shares the budget out among the rest. */
function judge(
  positions: Position[],
  known: Map<Position, Prospect>,
  prospects: Prospects,
  budget: Budget,
  isEnough = () => false,
): void {
  const open = () => positions.filter((position) => known.get(position) === undefined);
  for (const position of open())
    if (budget.left > 0) known.set(position, prospects.atAGlance(position));
  open().forEach((position, at, { length }) => {
    if (isEnough() || budget.left <= 0) return;
    // Most take far less than their share.
    const share = budget.share(Math.min(1, 2 / (length - at + 1)));
    known.set(position, prospects.atAGlance(position) ?? prospects.bySearch(position, share));
  });
}

function obstaclesAt(inquiry: Inquiry, position: Position): Obstacle[] {
  if (position.ending !== 0) return [];
  const [goal = 0] = inquiry.goalFor(inquiry.wins);
  inquiry.relaxation.spread(inquiry.board.goTo(position));
  return obstaclesTo(inquiry.relaxation, goal);
}
