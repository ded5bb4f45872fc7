import { type Address, isBuiltInEnding } from "@casewright/schemas";
import { parseMark } from "../../format";
import { conditionHolds } from "../../play";
import { ARRIVED } from "../../program";
import type { Budget } from "../model/budget";
import { cellsOf } from "../model/cells";
import { endingsTest } from "../model/goals";
import { Relaxation } from "../model/relaxation";
import { RelaxedGraph } from "../model/relaxed-graph";
import { Slice } from "../model/slice";
import type { Position } from "../search/board";
import { replay } from "../search/plans";
import type { Inquiry } from "../stages/inquiry";
import { causesOf, obstaclesTo } from "./obstacles";
import type { DeadEnd, Verdict } from "./verdict";

const MOST_HARD = 6;

/** What is missing at a point of no return. */
export function diagnose(
  inquiry: Inquiry,
  position: Position,
  endings: number[],
): Partial<DeadEnd> {
  const { board, program, relaxation } = inquiry;
  const possible = inquiry.possible(endings);
  // Where none was ever in reach, what keeps the party from dying is not the thing to mend.
  const authors = endings.filter((one) => !isBuiltInEnding(program.endings[one - 1]?.id ?? ""));
  const [goal = 0] = inquiry.goalFor(possible.length > 0 ? possible : authors);
  relaxation.spread(board.goTo(position));
  const obstacles = obstaclesTo(relaxation, goal);
  const before = position.parent as Position;
  const leftBehind = (obstacles[0]?.missing ?? []).flatMap((mark) => {
    if (typeof mark !== "string" || conditionHolds(board.goTo(before), mark)) return [];
    const { id, word } = parseMark(mark);
    return word === "held" || program.records.get(id)?.table === "facts" ? id : [];
  });
  const failed = replay(board, before, position)?.table.failure;
  return {
    obstacles,
    left_behind: leftBehind,
    ...(failed && inquiry.slice.parts.has(failed) && { failed_skill: failed.rolls[0].skill }),
  };
}

export const checksNeeded = (inquiry: Inquiry, budget: Budget): Address[] => [
  ...new Map(inquiry.checksNeeded(budget).map(({ at }) => [JSON.stringify(at), at])).values(),
];

const MOST_EXPLAINED = 200;

export function whyUnreachable(inquiry: Inquiry): Pick<Verdict, "obstacles" | "causes"> {
  const { board, program, survey } = inquiry;
  const content = inquiry.unreachable.filter(({ name }) => name);
  const relaxation =
    content.length > 0
      ? new Relaxation(new RelaxedGraph(new Slice(survey, content, false)))
      : inquiry.relaxation;
  const start = board.goTo(board.origin);
  start.set(ARRIVED, 1);
  const endings = program.endings.flatMap(({ id }, position) =>
    inquiry.answer(position + 1) === false
      ? [{ name: id, goal: relaxation.graph.nodeFor(endingsTest([position + 1])) }]
      : [],
  );
  const goals = [
    ...endings,
    ...content.map((each) => ({
      name: each.name as string,
      goal: relaxation.graph.contentNode(each),
    })),
  ];
  relaxation.spread(start);
  const traced = goals.slice(0, MOST_EXPLAINED).flatMap(({ name, goal }) => {
    const obstacles = obstaclesTo(relaxation, goal);
    return obstacles.length > 0 ? [[name, obstacles] as const] : [];
  });
  const authors = goals.filter(({ name }) => !isBuiltInEnding(name));
  return { obstacles: Object.fromEntries(traced), causes: causesOf(relaxation, authors) };
}

/** `hp` and `san` stand for themselves. */
export function hardest({ slice, program, survey }: Inquiry): string[] {
  const weights = new Map<string, number>();
  for (const slot of slice.slots) {
    const { kind, id } = program.slots.at(slot);
    const name = kind === "hp" || kind === "san" ? kind : program.records.has(id) ? id : undefined;
    if (name === undefined) continue;
    const bits =
      kind === "place"
        ? Math.log2(survey.placesOf(slot).length)
        : slice.isNumber(slot)
          ? 2 * Math.log2(cellsOf(slice, slot).length)
          : 1;
    weights.set(name, (weights.get(name) ?? 0) + bits);
  }
  return [...weights]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_HARD)
    .map(([name]) => name);
}
