import type { Language } from "@casewright/schemas";
import { ARRIVED, HP, SAN } from "../program";
import { attempt, type Budget } from "./budget";
import type { Answer, Inquiry } from "./inquiry";
import { contentTest, endingsTest } from "./model/goals";
import { Lens } from "./model/lens";
import { Relaxation } from "./model/relaxed";
import { RelaxedGraph } from "./model/relaxed-graph";
import { obstaclesTo } from "./obstacles";
import { lineTo, type Position } from "./search/board";
import { replay, shorten, walkthroughTo } from "./search/plans";
import { cellsOf } from "./sets/cells";
import { bottleneck } from "./stages/ceiling";
import type { Doom, Finding, Obstacle, Verdict } from "./verdict";

const NAMES = {
  stuck: { zh: "卡死", en: "Stuck" },
  doomed: { zh: "无法获胜", en: "Doomed" },
  luckless: { zh: "检定全部失败也能获胜", en: "A win with every check failed" },
} satisfies Record<string, Record<Language, string>>;

const MOST_HARD = 6;
const PLACES = 1e6;

/** Turns what is known into a verdict. Each walkthrough in it has been played by the real game. */
export function report(inquiry: Inquiry, budget: Budget): Verdict {
  const { board, program, relaxation, stuck, doomed, luckless, chance } = inquiry;
  const finding = (answer: Answer, name: string): Finding =>
    answer
      ? { found: true, walkthrough: walkthroughTo(board, answer, name) }
      : { found: answer ?? null };
  const brief = (answer: Answer, arrived: (ending: number) => boolean, failing = false) =>
    answer &&
    shorten(board, answer, { luckless: failing }, ({ ending }) => arrived(ending), budget);
  const blocked = (position: Answer, endings: number[]) => {
    const possible = inquiry.possible(endings);
    const [goal = 0] = inquiry.goalFor(possible.length > 0 ? possible : endings);
    return position && { obstacles: obstaclesTo(relaxation, board.goTo(position), goal) };
  };

  const endings = program.endings.map(({ id, title }, position) => {
    const answer = brief(inquiry.endings.get(position + 1), (ending) => ending === position + 1);
    const { found, ...rest } = finding(answer, title);
    return [id, { reachable: found, ...rest }] as const;
  });
  const exact = chance.high - chance.low < 1 / PLACES;
  return {
    investigator: program.investigator.id,
    endings: Object.fromEntries(endings),
    unreachable: [...inquiry.unreachable.keys()].sort(),
    unsettled: [...inquiry.open.keys()].sort(),
    stuck: {
      ...finding(stuck, NAMES.stuck[program.language]),
      ...blocked(stuck, inquiry.allEndings),
    },
    doomed: {
      ...finding(doomed, NAMES.doomed[program.language]),
      ...blocked(doomed, inquiry.wins),
      ...(doomed && causeOf(inquiry, doomed, budget)),
    },
    luckless: {
      ...finding(brief(luckless, inquiry.isWin, true), NAMES.luckless[program.language]),
      ...(luckless === false &&
        !inquiry.ruledOut(inquiry.wins) && { hangs_on: checksNeeded(inquiry, budget) }),
    },
    win_chance: {
      low: (exact ? Math.round : Math.floor)(chance.low * PLACES) / PLACES,
      high: (exact ? Math.round(chance.low * PLACES) : Math.ceil(chance.high * PLACES)) / PLACES,
    },
    complete: inquiry.complete,
    obstacles: Object.fromEntries(whyUnreachable(inquiry)),
    hard: inquiry.complete ? [] : hardest(inquiry),
  };
}

/** The clock is to blame if it passed a time that matters, or if winding it back restores the win. */
function causeOf(
  inquiry: Inquiry,
  doomed: Position,
  budget: Budget,
): Pick<Doom, "cause" | "trap_free"> {
  const { board, lens, survey, program } = inquiry;
  const { clock } = survey;
  if (doomed.depth === 1) return {};
  if (clock === undefined || !inquiry.timed || inquiry.trapShown) return { cause: "trap" };
  const time = { cause: "time", trap_free: inquiry.trapFree } as const;
  if (inquiry.trapFree || inquiry.crossesTime(doomed)) return time;

  const state = board.goTo(doomed);
  state.set(
    clock,
    lens.cutsOf(clock).findLast((cut) => cut <= state.get(clock)) ??
      program.slots.at(clock).initial,
  );
  const rewound = board.capture(undefined, []);
  // This position is not real, so what follows it must not be taken note of.
  const arrived = ({ ending }: Position) => inquiry.isWin(ending);
  return attempt(() => inquiry.seek(rewound, inquiry.wins, budget, 0, { arrived })) ? time : {};
}

function checksNeeded(inquiry: Inquiry, budget: Budget) {
  const { board } = inquiry;
  const needed = bottleneck(inquiry, budget);
  const used = lineTo(inquiry.witnessOf(inquiry.wins) ?? board.origin).flatMap(
    (position) => replay(board, position.parent as Position, position)?.table.luck ?? [],
  );
  return [...new Set(needed.length > 0 ? needed : used)].map(({ at }) => at);
}

const MOST_EXPLAINED = 200;

function whyUnreachable(inquiry: Inquiry): [string, Obstacle[]][] {
  const { board, program, survey } = inquiry;
  const content = [...inquiry.unreachable.values()].slice(0, MOST_EXPLAINED);
  const relaxation = new Relaxation(new RelaxedGraph(new Lens(survey, content, false)));
  const start = board.goTo(board.origin);
  start.set(ARRIVED, 1);
  const endings = program.endings.flatMap(({ id }, position) =>
    inquiry.endings.get(position + 1) === false
      ? [{ name: id, test: endingsTest([position + 1]) }]
      : [],
  );
  return [
    ...endings,
    ...content.map((each) => ({ name: each.name, test: contentTest(each) })),
  ].flatMap(({ name, test }) => {
    const obstacles = obstaclesTo(relaxation, start, relaxation.graph.nodeFor(test));
    return obstacles.length > 0 ? [[name, obstacles]] : [];
  });
}

/** `hp` and `san` stand for themselves. */
function hardest({ lens, program, survey }: Inquiry): string[] {
  const weights = new Map<string, number>();
  for (const slot of lens.slots) {
    const { kind, id } = program.slots.at(slot);
    const name = slot === HP || slot === SAN ? kind : program.records.has(id) ? id : undefined;
    if (name === undefined) continue;
    const bits =
      kind === "place"
        ? Math.log2(survey.placesOf(slot).length)
        : lens.isNumber(slot)
          ? 2 * Math.log2(cellsOf(lens, slot).length)
          : 1;
    weights.set(name, (weights.get(name) ?? 0) + bits);
  }
  return [...weights]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_HARD)
    .map(([name]) => name);
}
