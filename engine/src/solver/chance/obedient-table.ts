import { ACCEPT, PUSH, type Rolling, type State } from "../../play";
import type { Op, Roll } from "../../program";
import type { Odds, Term } from "../../rules";
import { type Chooser, ForkingTable, type Manner } from "../search/outcomes";
import { type Option, type Pick, sumsOf } from "../search/ways";
import type { Hazards } from "./hazards";

/** Forks only on the dice. It decides as a turn's `picks` did, and leaves the numbers that are held as they are. */
export class ObedientTable extends ForkingTable {
  /** A number that is held was lowered in some way that no hazard stands for. */
  isSpoilt = false;

  constructor(
    state: State,
    manner: Manner,
    choose: Chooser,
    private readonly planned: Pick[],
    private readonly hazards: Hazards | undefined,
  ) {
    super(state, manner, choose);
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
