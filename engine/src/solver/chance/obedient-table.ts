import { entry } from "../../collections";
import { ACCEPT, commit, PUSH, type Rolling, type State } from "../../play";
import {
  ACTOR,
  HEAD,
  type Member,
  type Move,
  type Op,
  type Reaction,
  type Roll,
  setOp,
} from "../../program";
import type { Odds, Term } from "../../rules";
import { within } from "../search/actors";
import { type Chooser, ForkingTable, type Manner } from "../search/outcomes";
import { type Option, type Pick, sumsOf } from "../search/ways";
import type { Hazards } from "./hazards";

const ROLLING = ["each", "sanity", "check", "blow", "random"];
const known = new WeakMap<Reaction, boolean>();
const rollsDice = (reaction: Reaction) =>
  entry(known, reaction, () => within(reaction.body).some(({ op }) => ROLLING.includes(op)));

/** What a commit that was stopped half way must have put back, to go on. */
export type Rest = [slot: number, value: number][];

/** Forks only on the dice. It decides as a turn's `picks` did, and leaves the numbers that are held as they are. */
export class ObedientTable extends ForkingTable {
  /** A number that is held was lowered in some way that no hazard stands for. */
  isSpoilt = false;
  /** Set if the commit was stopped half way. */
  rest: Rest | undefined;
  readonly #mark: number;

  constructor(
    state: State,
    manner: Manner,
    choose: Chooser,
    private readonly planned: Pick[],
    private readonly hazards: Hazards | undefined,
    private readonly resumed: Rest | undefined,
  ) {
    super(state, manner, choose);
    this.#mark = state.journal.length;
  }

  override play(move: Move | undefined, actors?: Member[]): void {
    const { state, resumed } = this;
    const body = resumed?.map(([slot, value]) => setOp(HEAD, slot, value));
    if (body) commit(state, this, { timing: [], body });
    else super.play(move, actors);
    // The commit that goes on from here must see the same time pass.
    if (this.rest && state.clock !== undefined) state.set(state.clock, state.clockAtStart);
  }

  /** Dice that come after dice are worked out once for each state between, and not for each way to it. */
  stopsBefore(reaction: Reaction): boolean {
    if (!this.forks.some(({ options }) => options.length > 1) || !rollsDice(reaction)) return false;
    const { journal, values, program, clock } = this.state;
    const slots = new Set([ACTOR, ...(clock === undefined ? [] : [clock])]);
    for (let at = this.#mark; at < journal.length; at += 3)
      if (program.slots.at(journal[at] as number).kind === "transient")
        slots.add(journal[at] as number);
    this.rest = [...slots].map((slot) => [slot, values[slot] as number]);
    return true;
  }

  override percentile(odds: Odds, op: Rolling, roll?: Roll): number {
    if (op.op !== "sanity" || !this.hazards?.held.has(op.slot))
      return super.percentile(odds, op, roll);
    return this.take(op, this.hazards.ofSanity(op)).roll;
  }

  measured(amount: number, op: Op): void {
    if (op.op === "resource" && this.hazards?.held.has(op.slot))
      this.take(op, [{ pick: "loss", chance: 1, hazard: this.hazards.ofResource(op, amount) }]);
  }

  override changed(slot: number, from: number, _to: number, op: Op): void {
    if (!this.hazards?.held.has(slot)) return;
    this.state.set(slot, from);
    this.isSpoilt ||= (op.op !== "sanity" && op.op !== "resource") || op.slot !== slot;
  }

  protected override sums(term: Term, op: Op): Option[] {
    return "slot" in op && this.hazards?.held.has(op.slot)
      ? sumsOf(term).least
      : super.sums(term, op);
  }

  protected override take<Kind extends Option>(op: Op | undefined, offered: Kind[]): Kind {
    if (offered[0]?.chance !== undefined) return super.take(op, offered);
    // The turn counts on a check of which it accepts no failure.
    const wanted =
      op?.op === "check" ? [this.planned.includes(ACCEPT) ? ACCEPT : PUSH] : this.planned;
    return super.take(op, [
      offered.find(({ pick }) => wanted.includes(pick)) ?? (offered[0] as Kind),
    ]);
  }
}
