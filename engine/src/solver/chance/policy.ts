/**
 * A way to play: follow a careful line to a win, and where the dice lead off it, mend it or find
 * another. It only chooses moves, so however it errs, what it is worth can still be added up exactly.
 */
import { addTo } from "../../collections";
import { foesHere, type State } from "../../play";
import { equals, HELD, LOCATION, type Move, type Op } from "../../program";
import { attempt, type Budget } from "../model/budget";
import { testsOf } from "../model/slice";
import { movesOnOffer, within } from "../search/actors";
import { lineTo, type Position, type Turn } from "../search/board";
import { search } from "../search/guided";
import { moveFor, resume } from "../search/plans";
import type { Inquiry } from "../stages/inquiry";
import type { Luck } from "./luck";
import { hardestOf, isStrike } from "./strikes";

/** A turn of a line, and how the position before it looked. */
export interface Lead extends Turn {
  look: string;
  next: Lead | undefined;
}

/** While there is still a way back, `thorough` gathers and tries all that may help, and `armed` only what a fight can use. */
export type Style = "direct" | "armed" | "thorough";

/** Of the budget, for one search. */
const FOR_A_LINE = 0.08;
const MOST_ERRANDS = 40;
/** The look of a game that has not begun, which its first position may otherwise share. */
const OPENING = "opening";

export class Policy {
  readonly #leads = new Map<string, Lead[]>();
  /** By look: the earliest time at which no line was found. */
  readonly #hopeless = new Map<string, number>();
  readonly #watched: number[];
  readonly #times: number[];

  /** `known` is some win, for where no careful one is found. `budget` is all that there is: a search or a commit that was cut short would only be begun again. */
  constructor(
    private readonly inquiry: Inquiry,
    private readonly luck: Luck,
    private readonly style: Style,
    private readonly known: Position | undefined,
    readonly budget: Budget,
  ) {
    const { slice, survey, program } = inquiry;
    const isPassing = (slot: number) => ["turn", "actor"].includes(program.slots.at(slot).kind);
    this.#watched = [...slice.slots].filter((slot) => !survey.isRewound(slot) && !isPassing(slot));
    this.#times = survey.clock === undefined ? [] : slice.cutsOf(survey.clock);
  }

  /** What to do at a position that `last` led to. Undefined gives the game up. */
  leadAt(position: Position, last: Lead | undefined): Lead | undefined {
    const { budget } = this;
    const state = this.inquiry.board.goTo(position);
    const blow = this.#attack(state, last);
    if (blow) return blow;
    const look = position.parent ? this.#lookOf(state) : OPENING;
    const fits = (lead: Lead | undefined) =>
      lead?.look === look && (look === OPENING || !!moveFor(state, lead));
    const lead = (fits(last?.next) ? last?.next : undefined) ?? this.#leads.get(look)?.find(fits);
    if (lead) return this.#attack(state, lead) ?? lead;

    const { clock } = this.inquiry.survey;
    const time = clock === undefined ? 0 : state.get(clock);
    if (time >= (this.#hopeless.get(look) ?? Infinity)) return undefined;
    if (position.parent && !this.luck.winsDespite(state, [])) return undefined;
    const end = this.#mend(position, last) ?? this.#plan(position, budget);
    if (end) return this.#adopt(position, end);
    budget.check();
    this.#hopeless.set(look, time);
    return undefined;
  }

  /** Leaves out whose turn it is, and all of the clock, HP and SAN but which side of a deadline it is. */
  #lookOf({ values }: State): string {
    const { slice, survey } = this.inquiry;
    const time = values[survey.clock ?? 0] as number;
    let look = `${this.#times.findLastIndex((cut) => cut <= time)}`;
    for (const slot of this.#watched)
      if (values[slot] !== survey.program.slots.at(slot).initial)
        look += ` ${slot}:${slice.canon(slot, values[slot] as number)}`;
    return look;
  }

  #strikes(move: Move | undefined): boolean {
    return this.style === "direct" ? move?.kind === "attack" : isStrike(this.inquiry.program, move);
  }

  /** Once a line takes to fighting, each member strikes their hardest until it is over. */
  #attack(state: State, lead: Lead | undefined): Lead | undefined {
    if (!lead || !this.#strikes(lead.move) || foesHere(state).length === 0) return undefined;
    const move = hardestOf(
      state,
      movesOnOffer(state).filter((each) => this.#strikes(each)),
    );
    let { next } = lead;
    while (this.#strikes(next?.move)) next = next?.next;
    return move && { look: "", move, picks: [], next };
  }

  /** Goes on with the line, or tries its last turn again first. */
  #mend(from: Position, last: Lead | undefined): Position | undefined {
    const { board, slice, isWin } = this.inquiry;
    const turns: Turn[] = [];
    for (let lead = last?.move && last; lead; lead = lead.next) turns.push(lead);
    for (const line of turns.length > 0 ? [turns.slice(1), turns] : []) {
      const end = resume(board, from, line, { slice });
      if (isWin(end.ending)) return end;
    }
    return undefined;
  }

  #plan(position: Position, budget: Budget): Position | undefined {
    const { inquiry, luck } = this;
    const isStart = !position.parent;
    const from = isStart && this.style !== "direct" ? this.#prepare(position, budget) : position;
    const state = inquiry.board.goTo(from);
    const failing = luck.needless(state, budget);
    // A line that wins against bad dice is likely to win with any.
    const inPeace = failing.filter((op) => !luck.perils.includes(op));
    const manners = [
      { failing, fortune: "bad" },
      { failing, fortune: "middling" },
      { failing: inPeace, fortune: "middling" },
      {},
    ] as const;
    for (const manner of manners) {
      for (const round of isStart ? [0, 1, 2] : [0]) {
        // Against a dangerous foe there is none, which a search is slow to find out.
        const share = budget.share(manner === manners[0] ? FOR_A_LINE / 4 : FOR_A_LINE);
        const win = attempt(() => inquiry.seek(from, inquiry.wins, share, round, manner));
        if (win) return win;
      }
    }
    return isStart ? this.known : undefined;
  }

  #prepare(origin: Position, budget: Budget): Position {
    const { board, relaxation, program, slice } = this.inquiry;
    const { graph } = relaxation;
    const home = new Set([graph.nodeFor(equals(LOCATION, program.slots.at(LOCATION).initial))]);
    const errands = new Map<number, Op>();
    const inFights = program.moves.filter((move) => move.hold || isStrike(program, move));
    const arms = slice.survey.slotsRead(
      inFights.flatMap(({ need, body }) => [need, ...within(body).flatMap(testsOf)]),
    );
    const isWanted = (op: Op) =>
      op.op === "move"
        ? op.to === HELD && (this.style === "thorough" || arms.has(op.thing.slot))
        : op.op === "set" && arms.has(op.slot) && program.slots.at(op.slot).kind === "fact";
    for (const [op, node] of graph.runs) if (isWanted(op)) errands.set(node, op);
    for (const op of this.luck.crucial) errands.set(graph.successes.get(op) ?? -1, op);
    const failing = [...this.luck.odds.keys()].filter((op) => !this.luck.crucial.has(op));
    const viable = (_: Position, state: State) =>
      relaxation.spread(state, home) !== undefined && this.luck.winsDespite(state, []);

    let from = origin;
    for (let count = 0; count < MOST_ERRANDS; count++) {
      const ends = new Map([...errands].map(([node]) => [graph.goalAt(node), node]));
      const goal = relaxation.spread(board.goTo(from), new Set(ends.keys()), { failing });
      const node = ends.get(goal ?? -1);
      if (goal === undefined || node === undefined) break;
      const op = errands.get(node) as Op;
      errands.delete(node);
      if (op.op === "set" && board.goTo(from).get(op.slot) === op.value) continue;
      const start = from;
      const arrived = (position: Position, state: State) =>
        position !== start &&
        position.ending === 0 &&
        position.ran.includes(op) &&
        viable(position, state);
      const query = { from, relaxation, goals: new Set([goal]), failing, arrived, viable };
      from =
        attempt(() => search(board, { ...query, fortune: "bad" }, budget.share(FOR_A_LINE / 5))) ??
        from;
    }
    return from;
  }

  #adopt(from: Position, end: Position): Lead | undefined {
    const { board, exactSlice } = this.inquiry;
    const keyOf = (position: Position) => exactSlice.keyOf(board.goTo(position).values);
    // A turn that changes nothing would be taken for ever.
    const line = lineTo(end)
      .slice(from.depth)
      .filter((turn) => !turn.move || keyOf(turn) !== keyOf(turn.parent as Position));
    const leads = line.map(({ move, picks, parent }): Lead => {
      const look = move ? this.#lookOf(board.goTo(parent as Position)) : OPENING;
      return { move, picks, look, next: undefined };
    });
    // Where a line waits, the turn that ends its waiting is tried first.
    for (let at = leads.length - 1; at >= 0; at--) {
      const lead = leads[at] as Lead;
      lead.next = leads[at + 1];
      addTo(this.#leads, lead.look, lead);
    }
    return leads[0];
  }
}
