import type { State } from "../../play";
import { HP, type Op, SAN } from "../../program";
import type { Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import { Lens } from "../model/lens";
import { entry } from "../model/survey";
import type { Layout } from "../sets/order";
import { Outline } from "../sets/outline";
import { Space } from "../sets/space";
import { mayRunOut, Proof } from "./proof";
import { proveTraps } from "./trap-proof";

/** Whether to blur a long number. */
type Blur = (slot: number, inquiry: Inquiry) => boolean;

interface View {
  exact: boolean;
  blur: Blur;
  /** Whether it is worth its cost. By default, if anything is open. */
  helps?: (inquiry: Inquiry) => boolean;
}

const everything: Blur = () => true;
const onlyVitals: Blur = (slot, { survey }) => [HP, SAN, survey.clock].includes(slot);
const FINER: Blur[] = [
  (slot, inquiry) => slot !== HP || !mayRunOut(slot, inquiry),
  (slot, inquiry) => !mayRunOut(slot, inquiry),
  (slot, { survey }) => slot === survey.clock,
  () => false,
];

const COARSE: View[] = [
  { exact: false, blur: everything },
  // Only an exact lens sees whether there is still some way to pass the time.
  { exact: true, blur: everything, helps: ({ stuck }) => stuck === undefined },
];
const FINE: View[] = [
  ...FINER.map((blur) => ({ exact: false, blur })),
  ...[everything, ...FINER].map((blur) => ({ exact: true, blur })),
];
const FOR_TRAPS: View[] = [
  { exact: false, blur: everything },
  { exact: false, blur: onlyVitals },
  { exact: true, blur: () => false },
];

/** By how much the exact lens must be larger for the loose one to be tried first. */
const WORTH_A_SECOND_SPACE = 1.15;

/**
 * Works on whole sets of positions. It begins with the clock, HP, SAN and other long numbers
 * blurred, and looks more closely only while something is still open.
 */
export class Refinement {
  readonly #loose: Lens;
  readonly #exact: Lens;
  readonly #spaces = new Map<Lens, Space>();
  readonly #outlines = new Map<string, Outline>();

  constructor(
    private readonly inquiry: Inquiry,
    private readonly layout: Layout,
  ) {
    const content = [...inquiry.open.values()];
    const loose = new Lens(inquiry.survey, content, false);
    this.#exact = new Lens(inquiry.survey, content, true);
    const saves = this.#exact.slots.size > loose.slots.size * WORTH_A_SECOND_SPACE;
    this.#loose = saves ? loose : this.#exact;
  }

  coarsely(budget: Budget): void {
    for (const view of COARSE) this.#prove(view, budget);
  }

  finely(budget: Budget): void {
    for (const view of FINE) this.#prove(view, budget);
  }

  forTraps(budget: Budget): void {
    const tried = new Set<Outline>();
    for (const view of FOR_TRAPS) {
      if (this.inquiry.allTraps) return;
      const outline = this.#outlineOf(view, budget);
      if (tried.has(outline)) continue;
      tried.add(outline);
      outline.space.sets.within(budget, () => proveTraps(this.inquiry, outline, budget));
    }
  }

  #prove(view: View, budget: Budget): void {
    const { inquiry } = this;
    if (!(view.helps?.(inquiry) ?? !inquiry.complete)) return;
    const { size } = this.#outlines;
    const outline = this.#outlineOf(view, budget);
    if (this.#outlines.size === size) return;
    outline.space.sets.within(budget, () => new Proof(inquiry, outline, budget, size === 0).run());
  }

  #outlineOf({ exact, blur }: View, budget: Budget): Outline {
    const { inquiry } = this;
    const lens = exact ? this.#exact : this.#loose;
    const space = entry(this.#spaces, lens, () => spaceOf(inquiry, lens, this.layout, budget));
    const blurred = [...space.encoding.fields.values()].flatMap(({ slot, offsetBits }) =>
      offsetBits > 0 && blur(slot, inquiry) ? slot : [],
    );
    return entry(this.#outlines, `${lens.exact} ${blurred}`, () =>
      space.sets.within(budget, () => new Outline(space, new Set(blurred))),
    );
  }
}

function spaceOf(inquiry: Inquiry, lens: Lens, layout: Layout, budget: Budget): Space {
  const starts = (visit: (state: State, luck: Op[]) => void) =>
    inquiry.forEachStart(lens, budget, (position, state, luck) => {
      inquiry.note(position, state);
      if (position.ending === 0) visit(state, luck);
      else if (luck.length === 0 && inquiry.isWin(position.ending)) inquiry.luckless ??= position;
    });
  return new Space(lens, layout, starts, budget);
}
