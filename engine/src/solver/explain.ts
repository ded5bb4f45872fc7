import { parseMark } from "../format";
import { conditionHolds } from "../play";
import { ARRIVED, HP, type Op, SAN } from "../program";
import { attempt, type Budget } from "./budget";
import type { Inquiry } from "./inquiry";
import { contentTest, endingsTest } from "./model/goals";
import { Lens } from "./model/lens";
import { Relaxation } from "./model/relaxed";
import { RelaxedGraph } from "./model/relaxed-graph";
import { obstaclesTo } from "./obstacles";
import { lineTo, type Position } from "./search/board";
import { replay } from "./search/plans";
import { cellsOf } from "./sets/cells";
import { bottleneck } from "./stages/ceiling";
import type { DeadEnd, Doom, Obstacle } from "./verdict";

const MOST_HARD = 6;

/** What is missing at a point of no return. */
export function diagnose(
  inquiry: Inquiry,
  position: Position,
  endings: number[],
): Partial<DeadEnd> {
  const { board, program, relaxation } = inquiry;
  const possible = inquiry.possible(endings);
  const [goal = 0] = inquiry.goalFor(possible.length > 0 ? possible : endings);
  const obstacles = obstaclesTo(relaxation, board.goTo(position), goal);
  const before = position.parent as Position;
  const leftBehind = (obstacles[0]?.missing ?? []).flatMap((mark) => {
    if (typeof mark !== "string" || conditionHolds(board.goTo(before), mark)) return [];
    const { id, word } = parseMark(mark);
    return word === "held" || program.records.get(id)?.table === "facts" ? id : [];
  });
  const failed = replay(board, before, position)?.table.failures.at(-1);
  return { obstacles, left_behind: leftBehind, ...(failed && { failed_skill: failed.roll.skill }) };
}

/** The clock is to blame if it passed a time that matters, or if winding it back restores the win. */
export function causeOf(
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

/** Where bounds name none, the checks that one win passes, less each that some win was found to do without. */
export function checksNeeded(inquiry: Inquiry, budget: Budget) {
  const { board, wins } = inquiry;
  const needed = bottleneck(inquiry, budget);
  if (needed.length > 0) return needed.map(({ at }) => at);

  const luckOf = (win: Position) =>
    lineTo(win).flatMap(
      (position): Op[] => replay(board, position.parent as Position, position)?.table.luck ?? [],
    );
  let passed = luckOf(inquiry.witnessOf(wins) ?? board.origin);
  const [spared, tried] = [[] as Op[], new Set<Op>()];
  const untried = () => passed.find((check) => !tried.has(check));
  for (let check = untried(); check; check = untried()) {
    tried.add(check);
    const failing = [...spared, check];
    const win = attempt(() => inquiry.seek(board.origin, wins, budget.share(0.2), 0, { failing }));
    if (!win) continue;
    spared.push(check);
    passed = luckOf(win);
  }
  return [...new Set(passed)].map(({ at }) => at);
}

const MOST_EXPLAINED = 200;

export function whyUnreachable(inquiry: Inquiry): [string, Obstacle[]][] {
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
export function hardest({ lens, program, survey }: Inquiry): string[] {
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
