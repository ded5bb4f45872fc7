import type { State } from "../../play";
import { HP, SAN } from "../../program";
import type { Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import { Lens } from "../model/lens";
import { entry } from "../model/survey";
import type { Layout } from "../sets/order";
import { Outline } from "../sets/outline";
import { Space } from "../sets/space";
import { mayRunOut, Proof } from "./proof";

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
  { exact: false, blur: everything, helps: (inquiry) => !inquiry.complete || inquiry.mayHideTrap },
  { exact: false, blur: onlyVitals, helps: ({ mayHideTrap }) => mayHideTrap },
  // Only an exact lens sees whether there is still some way to pass the time.
  { exact: true, blur: everything, helps: ({ stuck }) => stuck === undefined },
];
const FINE: View[] = [
  ...FINER.map((blur) => ({ exact: false, blur })),
  ...[everything, ...FINER].map((blur) => ({ exact: true, blur })),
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
  readonly #tried = new Set<string>();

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

  #prove({ exact, blur, helps = ({ complete }) => !complete }: View, budget: Budget): void {
    const { inquiry } = this;
    if (!helps(inquiry)) return;
    const lens = exact ? this.#exact : this.#loose;
    const space = entry(this.#spaces, lens, () => spaceOf(inquiry, lens, this.layout, budget));
    const blurred = [...space.encoding.fields.values()].flatMap(({ slot, offsetBits }) =>
      offsetBits > 0 && blur(slot, inquiry) ? slot : [],
    );
    const name = `${lens.exact} ${blurred}`;
    if (this.#tried.has(name)) return;
    this.#tried.add(name);
    space.sets.within(budget, () =>
      new Proof(
        inquiry,
        new Outline(space, new Set(blurred)),
        budget,
        this.#tried.size === 1,
      ).run(),
    );
  }
}

function spaceOf(inquiry: Inquiry, lens: Lens, layout: Layout, budget: Budget): Space {
  const starts = (visit: (state: State, lucky: boolean) => void) =>
    inquiry.forEachStart(lens, budget, (position, state, lucky) => {
      inquiry.note(position, state);
      if (position.ending === 0) visit(state, lucky);
      else if (!lucky && inquiry.isWin(position.ending)) inquiry.luckless ??= position;
    });
  return new Space(lens, layout, starts, budget);
}
