/**
 * Looks for traps beside a winning line, by making the slips that players make: leaving a step out,
 * failing a check, or doing something else. The relaxation says which of them lose the win.
 */
import { LOCATION, type Move, NOWHERE, type Op } from "../../program";
import { attempt, type Budget } from "../model/budget";
import { movesOnOffer } from "../search/actors";
import { lineTo, type Position } from "../search/board";
import { search } from "../search/guided";
import { WINS } from "../search/listing";
import { forEachOutcome, type Manner } from "../search/outcomes";
import { replay } from "../search/plans";
import { byRelaxation, judgeBy } from "./dead-ends";
import type { Inquiry } from "./inquiry";
import { type Oracle, springFrom } from "./traps";

/** A move is tried when it is first on offer, and again after twice as many steps each time. */
const isDue = (offers: number) => (offers & (offers - 1)) === 0;

export function seekSlips(inquiry: Inquiry, budget: Budget): void {
  const { board, slice, traps, relaxation } = inquiry;
  const line = lineTo(inquiry.witnessOf(inquiry.wins) ?? board.origin).slice(0, -1);
  const winning = new Set(line);
  const prospect = byRelaxation(inquiry);
  const judged = judgeBy(inquiry, prospect);
  const judge: Oracle = (position, aim, share) =>
    winning.has(position) || judged(position, aim, share);
  const isLost = (position: Position) =>
    position.ending === 0 && prospect.hopeless(board.goTo(position), WINS);
  const few = { slice, sparse: true };
  const tried = new Set<Move>();
  const spring = ({ parent, move }: Position) => {
    if (!move || traps.has(move) || tried.has(move)) return;
    tried.add(move);
    attempt(() => springFrom(inquiry, parent as Position, few, judge, budget.share(0.5), [move]));
  };

  /** Plays the rest of the line from there, until a way is barred. */
  const playOn = (from: Position, next: number, manner: Manner) => {
    const played: Position[] = [];
    for (const turn of line.slice(next)) {
      budget.tick();
      const position = replay(board, played.at(-1) ?? from, turn, manner)?.position;
      if (position ? position.ending !== 0 : turn.move?.kind === "exit") break;
      if (position) played.push(position);
    }
    if (played.length === 0 || !isLost(played.at(-1) as Position)) return;
    let [low, high] = [0, played.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isLost(played[middle] as Position)) high = middle;
      else low = middle + 1;
    }
    spring(played[low] as Position);
  };
  for (const [at, { move, parent }] of line.entries()) {
    budget.check();
    if (move && move.kind !== "exit") playOn(parent as Position, at + 1, {});
  }

  const offers = new Map<Move, number>();
  for (const from of line) {
    budget.check();
    const room = board.goTo(from).get(LOCATION);
    for (const move of movesOnOffer(board.state)) {
      offers.set(move, (offers.get(move) ?? 0) + 1);
      if (!slice.parts.has(move) || tried.has(move) || !isDue(offers.get(move) ?? 0)) continue;
      if (canBeWalkedBack(inquiry, move, room)) continue;
      const outcomes: Position[] = [];
      forEachOutcome(board.goTo(from), few, move, budget, (table) =>
        outcomes.push(board.capture(move, table)),
      );
      const lost = outcomes.find(isLost);
      if (lost) spring(lost);
    }
  }

  /** Heads for an op, and stops short if the win is lost on the way. */
  const errand = (
    from: Position,
    op: Op,
    isDone: (position: Position) => boolean,
    failing?: Op[],
  ) => {
    const goals = new Set([relaxation.graph.goalAt(relaxation.graph.runs.get(op) ?? 0)]);
    const arrived = (position: Position) =>
      position !== from && position.ending === 0 && isDone(position);
    const query = { from, relaxation, goals, arrived, failing };
    const found = attempt(() => search(board, query, budget.share(0.3)));
    if (found && isLost(found)) spring(found);
    return found;
  };
  const isOpen = () => inquiry.stuck === undefined || inquiry.doomed === undefined;
  // What is destroyed near the end of the line leaves a win close by to compare with.
  for (const op of slice.parts) {
    if (!isOpen() || !("op" in op) || op.op !== "move" || op.to !== NOWHERE) continue;
    const from = line.findLast((position) => board.goTo(position).get(op.thing.slot) !== NOWHERE);
    if (from) errand(from, op, ({ ran }) => ran.includes(op));
  }
  const checks =
    isOpen() && inquiry.luckless === false ? inquiry.checksNeeded(budget.share(0.5)) : [];
  const rolled = ({ move }: Position, op: Op) => !!move && move.body.includes(op);
  let from = line.find((_, at) =>
    checks.some((op) => line[at + 1] && rolled(line[at + 1] as Position, op)),
  );
  for (const op of checks)
    if (from) from = errand(from, op, (position) => rolled(position, op), checks) ?? from;
}

function canBeWalkedBack({ program }: Inquiry, { command, body }: Move, room: number): boolean {
  const leadsBack = (back: Move) =>
    back.command.do === "go" && program.rooms.get(back.command.to)?.place === room;
  return (
    command.do === "go" &&
    body.length === 1 &&
    !!program.rooms.get(command.to)?.moves.some(leadsBack)
  );
}
