import type { Outcome } from "@casewright/schemas";
import type { Op, Reaction, Roll } from "../program";
import type { BlowResult, Dice, Odds, Term } from "../rules";

export type OpOf<Name extends Op["op"]> = Extract<Op, { op: Name }>;
export type Asking = OpOf<"choice" | "ask" | "check">;
export type Rolling = OpOf<"check" | "sanity" | "blow">;

export const PUSH = "push";
export const ACCEPT = "accept";

/** Where a commit gets its dice and answers, and whom it tells what happens. */
export interface Table {
  /** `roll` is whose check it is, as it stands now. A sanity roll has none. */
  percentile(odds: Odds, op: Rolling, roll?: Roll): number;
  /** The plain sum of the faces. `whole` is the amount that the term is part of, unless it draws a lot. */
  sum(term: Term, op: Op, whole?: Dice): number;
  /** The label of an option on offer, typed text, or `push` or `accept`. */
  answer(op: Asking): string;
  /** Offers a push that can change nothing, lest the offer tell that a secret roll failed. */
  feint?(op: OpOf<"check">): void;
  /** All the dice of a check are down, and this is whose counts, and as what. A push is not told of. */
  counted?(op: OpOf<"check">, roll: Roll, outcome: Outcome): void;
  struck?(op: OpOf<"blow">, result: BlowResult): void;
  measured?(amount: number, op: Op): void;
  /** True leaves the commit unsettled from that reaction on. Only the solver asks for this. */
  stopsBefore?(reaction: Reaction): boolean;
  changed?(slot: number, from: number, to: number, op: Op): void;
  told?(op: OpOf<"tell">): void;
}
