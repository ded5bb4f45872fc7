/**
 * Picks the abstractions that the symbolic stages work on, and concludes nothing itself. It begins
 * with the clock, HP, SAN and other long numbers blurred, and looks closer only while something is open.
 */

import { entry } from "../../collections";
import type { State } from "../../play";
import { ENDING, type Op } from "../../program";
import { attempt, type Budget } from "../model/budget";
import { Slice } from "../model/slice";
import { Abstraction } from "../symbolic/abstraction";
import type { Layout } from "../symbolic/order";
import { Space } from "../symbolic/space";
import type { Inquiry } from "./inquiry";
import { mayRunOut, Proof } from "./symbolic";
import { proveTraps } from "./symbolic-traps";

/** Whether to blur a long number. */
type Blur = (slot: number, inquiry: Inquiry) => boolean;

interface View {
  exact: boolean;
  /** Whether long numbers are guessed at from the first, which is cheaper than blurring them. */
  coarse?: boolean;
  blur: Blur;
  /** Whether it is worth its cost. By default it is. */
  helps?: (inquiry: Inquiry) => boolean;
}

const everything: Blur = () => true;
const onlyVitals: Blur = (slot, { survey }) => survey.isRewound(slot);
const FINER: Blur[] = [
  (slot, inquiry) => inquiry.program.slots.at(slot).kind !== "hp" || !mayRunOut(slot, inquiry),
  (slot, inquiry) => !mayRunOut(slot, inquiry),
  (slot, { survey }) => slot === survey.clock,
  () => false,
];

const SKETCH: View = {
  exact: false,
  coarse: true,
  blur: everything,
  // With a guessed clock no win is sure to come before a deadline, but for a party nothing finer fits.
  helps: ({ program, survey }) => program.members.length > 1 || survey.deadlines.size === 0,
};
const COARSE: View[] = [
  SKETCH,
  { exact: false, blur: everything },
  // Only an exact slice sees whether there is still some way to pass the time.
  { exact: true, blur: everything, helps: ({ stuck }) => stuck === undefined },
];
const FINE: View[] = [
  ...FINER.map((blur) => ({ exact: false, blur })),
  ...[everything, ...FINER].map((blur) => ({ exact: true, blur })),
];
const FOR_TRAPS: View[] = [
  SKETCH,
  { exact: false, blur: everything },
  { exact: false, blur: onlyVitals },
  { exact: true, blur: () => false },
];

/** Gathering is several times faster on stories of 20 locations, and spreading on maps of 60. */
const MOST_GATHERED = 40;
/** By how much the exact slice must be larger for the loose one to be tried first. */
const WORTH_A_SECOND_SPACE = 1.15;

export class Refinement {
  #slices: { loose: Slice; exact: Slice } | undefined;
  readonly #spaces = new Map<string, Space>();
  readonly #abstractions = new Map<string, Abstraction>();

  constructor(
    private readonly inquiry: Inquiry,
    private readonly layout: Layout = inquiry.program.rooms.size <= MOST_GATHERED
      ? "gathered"
      : "spread",
  ) {}

  /**
   * Looks only at what leads to an ending. A defeat mostly turns on far less than a win does. If one is always in reach of a game that
   * cannot be won, then some ending is always in reach of the real one.
   */
  againstStuck(budget: Budget): void {
    const { inquiry } = this;
    const past = inquiry.witnessOf(inquiry.defeats) ? inquiry.wins : [];
    const ends = inquiry.survey.writersOf(ENDING);
    const spared = new Set(ends.filter((op) => op.op === "set" && past.includes(op.value)));
    const slice = new Slice(inquiry.survey, [], false, { spared });
    const space = spaceOf(inquiry, slice, this.layout, { coarse: true, mayPause: true }, budget);
    const abstraction = new Abstraction(space, new Set(longSlots(space)));
    if (abstraction.allLead(() => true)) inquiry.refute("stuck");
  }

  coarsely(budget: Budget): void {
    for (const view of COARSE) attempt(() => this.#prove(view, budget));
  }

  finely(budget: Budget): void {
    for (const view of FINE) this.#prove(view, budget);
  }

  forTraps(budget: Budget): void {
    const tried = new Set<Abstraction>();
    for (const view of FOR_TRAPS) {
      if (this.inquiry.allTraps) return;
      if (view.helps?.(this.inquiry) === false) continue;
      const abstraction = this.#abstractionOf(view, budget);
      if (tried.has(abstraction)) continue;
      tried.add(abstraction);
      abstraction.space.sets.within(budget, () => proveTraps(this.inquiry, abstraction, budget));
    }
  }

  #prove(view: View, budget: Budget): void {
    const { inquiry } = this;
    if (inquiry.complete || view.helps?.(inquiry) === false) return;
    budget.check();
    const { size } = this.#abstractions;
    const abstraction = this.#abstractionOf(view, budget);
    if (this.#abstractions.size === size) return;
    abstraction.space.sets.within(budget, () => new Proof(inquiry, abstraction, budget).run());
  }

  #abstractionOf({ exact, coarse = false, blur }: View, budget: Budget): Abstraction {
    const { inquiry } = this;
    this.#slices ??= slicesOf(inquiry);
    const slice = this.#slices[exact ? "exact" : "loose"];
    const space = entry(this.#spaces, `${slice.exact} ${coarse}`, () =>
      spaceOf(inquiry, slice, this.layout, { coarse }, budget),
    );
    const blurred = longSlots(space).filter((slot) => blur(slot, inquiry));
    return entry(this.#abstractions, `${slice.exact} ${coarse} ${blurred}`, () =>
      space.sets.within(budget, () => new Abstraction(space, new Set(blurred))),
    );
  }
}

const longSlots = ({ encoding }: Space) =>
  [...encoding.fields.values()].flatMap(({ slot, offsetBits }) => (offsetBits > 0 ? slot : []));

function slicesOf({ survey, open }: Inquiry) {
  const [loose, exact] = [new Slice(survey, [...open], false), new Slice(survey, [...open], true)];
  return {
    loose: exact.slots.size > loose.slots.size * WORTH_A_SECOND_SPACE ? loose : exact,
    exact,
  };
}

function spaceOf(
  inquiry: Inquiry,
  slice: Slice,
  layout: Layout,
  manner: { coarse: boolean; mayPause?: boolean },
  budget: Budget,
): Space {
  const starts = (visit: (state: State, luck: Op[]) => void) =>
    inquiry.forEachStart(slice, budget, (position, state, luck) => {
      inquiry.note(position, state);
      if (position.ending === 0) visit(state, luck);
      else if (luck.length === 0 && inquiry.isWin(position.ending))
        inquiry.witness("luckless", position);
    });
  return new Space(slice, layout, starts, budget, manner);
}
