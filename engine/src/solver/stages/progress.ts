/**
 * Refutes `stuck` without asking which positions there are. A clock that never falls cannot run on
 * for ever before a deadline, nor a foe who never heals be wounded for ever. So it is enough that
 * every state that the ways in permit, real or not, allows a move that does one or the other, whatever follows it.
 */
import { holds, type State } from "../../play";
import {
  all,
  any,
  bodiesOf,
  ENDING,
  equals,
  LOCATION,
  type Move,
  not,
  type Op,
  type Test,
} from "../../program";
import { type Bdd, Diagrams, EMPTY, FULL } from "../diagrams/diagrams";
import { attempt, type Budget } from "../model/budget";
import { passesOf } from "../model/passes";
import { deadlineOf } from "../model/repeats";
import { resultsOf } from "../model/rolls";
import { Slice } from "../model/slice";
import { guardsOf, type Survey, shiftOf } from "../model/survey";
import type { Position } from "../search/board";
import { search } from "../search/guided";
import { ENDS } from "../search/listing";
import { cellAt, Encoding } from "../symbolic/encoding";
import { SymbolicState } from "../symbolic/state";
import { byRelaxation, judgeBy, pointOfNoReturn } from "./dead-ends";
import type { Inquiry } from "./inquiry";
import { springFrom } from "./traps";

/** Whether the list can be made to lower the slot, in any state. */
const wounds = (list: Op[], slot: number): boolean =>
  list.some((op) =>
    op.op === "if"
      ? wounds(op.then, slot) && wounds(op.else, slot)
      : op.op === "calc" && op.slot === slot && (shiftOf(op)?.[0] ?? 0) < 0,
  );

const blowsIn = (list: Op[]): Op[] =>
  list.flatMap((op) => (op.op === "blow" ? op : bodiesOf(op).flatMap(blowsIn)));

function advances(survey: Survey, move: Move): boolean {
  const { command, timing, body } = move;
  if (command.do === "attack") {
    const slot = survey.program.fighters.get(command.target)?.hp as number;
    const canWound = (op: Op) =>
      op.op === "blow" && resultsOf(op).some(({ list }) => wounds(list, slot));
    return survey.drift(slot) === -1 && blowsIn(body).every(canWound);
  }
  return [...timing, ...body].some(
    (op) =>
      (op.op === "set" && op.slot === ENDING) ||
      ((op.op === "calc" || op.op === "wait") &&
        deadlineOf(survey, op.slot) <= survey.program.slots.at(op.slot).max &&
        survey.drift(op.slot) === 1 &&
        Math.max(...(shiftOf(op) ?? [])) > 0),
  );
}

export function refuteByProgress(inquiry: Inquiry, budget: Budget): void {
  const { survey, program } = inquiry;
  if (survey.deadlines.size === 0) return;
  const { moves, members, reactions, rooms } = program;
  const free = not(any(moves.filter(({ hold }) => hold).map(({ scope }) => scope)));
  const ways = new Map<number, Test[]>(survey.rooms.map((room) => [room, []]));
  for (const move of moves) {
    budget.tick();
    if (!advances(survey, move)) continue;
    const allowed = all([...guardsOf(move), ...(move.hold ? [] : [free])]);
    for (const room of survey.homesOf(move.scope)) ways.get(room)?.push(allowed);
  }
  const living = all([
    any(members.map(({ acting, stands }) => all([acting, stands]))),
    ...reactions.flatMap(({ kind, due }) => (kind === "ending" ? not(due) : [])),
  ]);
  const unvisited = new Set(inquiry.unreachable.map(({ name }) => rooms.get(name ?? "")?.place));
  const passes = passesOf(survey);
  const doubts = [...ways].flatMap(([room, tests]) =>
    unvisited.has(room)
      ? []
      : { room, idle: all([not(any(tests)), living, ...(passes.get(room) ?? [])]) },
  );

  const sets = new Diagrams(budget);
  const slice = new Slice(survey, [], false, { tests: doubts.map(({ idle }) => idle) });
  const encoding = new Encoding(sets, slice, "spread", true);
  const real = sets.all(
    [...encoding.fields.values()].map(({ slot, cells, cubes }) =>
      survey.writersOf(slot).length > 0
        ? sets.any(cubes)
        : (cubes[cellAt(cells, program.slots.at(slot).initial)] as Bdd),
    ),
  );
  const isIdle = ({ room, idle }: (typeof doubts)[number]) =>
    sets.and(new SymbolicState(encoding, room).where(FULL, idle), real) !== EMPTY;
  const open = doubts.filter(isIdle);
  if (open.length === 0) inquiry.refute("stuck");

  // Where the proof fails is the likeliest place to get stuck.
  const { board, relaxation } = inquiry;
  const judge = judgeBy(inquiry, byRelaxation(inquiry));
  const starts = [...[...inquiry.traps.values()].map(({ position }) => position), board.origin];
  for (const { room, idle } of open) {
    const test = all([equals(LOCATION, room), idle]);
    const arrived = ({ ending }: Position, state: State) => ending === 0 && holds(state, test);
    const goals = new Set([relaxation.graph.nodeFor(test)]);
    for (const from of starts) {
      if (inquiry.stuck) return;
      attempt(() => {
        const found = search(board, { from, relaxation, goals, arrived }, budget.share(0.5));
        if (!found || judge(found, ENDS, budget) !== false) return;
        // Its last few moves may have been made when it was too late already.
        const { parent, move } = pointOfNoReturn(found, judge, ENDS, budget) ?? {};
        const few = { slice: inquiry.slice, sparse: true };
        if (parent && move) springFrom(inquiry, parent, few, judge, budget, [move]);
      });
    }
  }
}
