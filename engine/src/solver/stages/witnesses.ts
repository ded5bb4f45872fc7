/**
 * Finds witnesses for endings and content by playing real commits. A search under-approximates play,
 * so it may prune and guess as it likes, and refutes nothing by failing.
 */
import type { State } from "../../play";
import { attempt, type Budget } from "../model/budget";
import { exhaustionsOf } from "../model/exhaustion";
import type { Content } from "../model/goals";
import type { Position } from "../search/board";
import { search } from "../search/guided";
import { WidthSearch } from "../search/width";
import type { Inquiry } from "./inquiry";
import { contentRelaxation } from "./relaxed";

export function seekWin(inquiry: Inquiry, budget: Budget): void {
  inquiry.seek(inquiry.board.origin, inquiry.possible(inquiry.wins), budget);
}

/** Searches for each ending that is still open, and for a win without luck. */
export function seekEndings(inquiry: Inquiry, budget: Budget, round: number): void {
  const { origin } = inquiry.board;
  if (inquiry.luckless === undefined) {
    const win = attempt(() =>
      inquiry.seek(origin, inquiry.wins, budget.share(0.6), round, { luckless: true }),
    );
    inquiry.witness("luckless", win);
  }
  // `dead` and `insane` have a search of their own, and this one seldom helps a party to them.
  const isPlain = round % 2 === 1 && (round > 1 || inquiry.program.members.length === 1);
  const open = inquiry.openEndings.filter(
    (ending) => isPlain || !exhaustionsOf(inquiry.relaxation, ending),
  );
  open.forEach((ending, position) => {
    // Most take far less than their share.
    const share = budget.share(2 / (open.length - position + 1));
    if (inquiry.answer(ending) !== undefined) return;
    const waitsLast = round % 2 === 0 && comesWithTime(inquiry, ending);
    attempt(() => inquiry.seek(origin, [ending], share, round, { waitsLast }));
  });
}

function comesWithTime({ program, survey }: Inquiry, ending: number): boolean {
  const when = program.reactions.filter(
    ({ kind, at }) => kind === "ending" && at.index === ending - 1,
  );
  return survey.slotsRead(when.map(({ due }) => due)).has(survey.clock ?? -1);
}

/** Makes a stage that searches by width for one of the wins still open, and goes on where it last stopped. */
export function explorer(inquiry: Inquiry): (budget: Budget) => void {
  let width: WidthSearch | undefined;
  let sought: number[] = [];
  const isOpen = (ending: number) => inquiry.answer(ending) === undefined;
  return (budget) => {
    if (!width || !sought.every(isOpen)) {
      sought = inquiry.wins.filter(isOpen);
      width = new WidthSearch(inquiry.board, inquiry.queryFor(inquiry.board.origin, sought));
    }
    width.run(budget);
  };
}

/** The same for content, which in a puzzle can be as hard to get to as a win. One that takes too long goes to the back. */
export function contentExplorer(inquiry: Inquiry): (budget: Budget) => void {
  const { board, open } = inquiry;
  const tried = new Set<Content>();
  return (budget) => {
    const relaxation = contentRelaxation(inquiry);
    for (const content of [...open].sort((a, b) => Number(tried.has(a)) - Number(tried.has(b)))) {
      if (!open.has(content)) continue;
      tried.add(content);
      const arrived = (position: Position, state: State) =>
        inquiry.note(position, state) && !open.has(content);
      const goals = new Set([relaxation.graph.contentNode(content)]);
      new WidthSearch(board, { from: board.origin, relaxation, goals, arrived }).run(budget);
    }
  };
}

/** Going on from the last goal only saves time, so it gets little. */
const ONWARD = 0.05;

/** Plays on towards the nearest content not yet reached, and starts afresh when no more is in sight. */
export function sweepContent(inquiry: Inquiry, budget: Budget, round: number): void {
  if (inquiry.open.size === 0) return;
  const { board, open } = inquiry;
  const relaxation = contentRelaxation(inquiry);
  const wanted = new Map([...open].map((each) => [relaxation.graph.contentNode(each), each]));
  const arrived = (position: Position, state: State) => inquiry.note(position, state);
  const failed = new Set<number>();

  for (let size = Infinity; open.size - failed.size < size; ) {
    size = open.size - failed.size;
    const goals = new Set([...wanted.keys()].filter((goal) => !failed.has(goal)));
    let from: Position | undefined;
    inquiry.forEachStart(relaxation.graph.slice, budget, (position, state) => {
      inquiry.note(position, state);
      if (position.ending === 0) from ??= position;
    });
    while (from) {
      budget.check();
      const nearest = relaxation.spread(board.goTo(from), goals);
      if (nearest === undefined) break;
      const isOpen = () => open.has(wanted.get(nearest) as Content);
      const query = { relaxation, goals: new Set([nearest]), arrived };
      const onward: Position = from;
      const afresh = onward.depth === 1;
      const seek = () =>
        afresh
          ? search(board, { ...query, from: board.origin }, budget, round)
          : attempt(() => search(board, { ...query, from: onward }, budget.share(ONWARD), round));
      const found: Position | undefined = isOpen() ? seek() : onward;
      // What was left behind on the way here is likely to be missed for the next goal too.
      if (!found && !afresh) break;
      if (!found) failed.add(nearest);
      if (!found || !isOpen()) goals.delete(nearest);
      if (found?.ending === 0) from = found;
    }
    for (const goal of failed) if (!open.has(wanted.get(goal) as Content)) failed.delete(goal);
  }
}
