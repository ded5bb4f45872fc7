import type { State } from "../../play";
import { HP, SAN } from "../../program";
import { type Budget } from "../budget";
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
  /** Whether it is worth its cost this early. */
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

/** From the cheapest to the exact one. */
const VIEWS: View[] = [
  { exact: false, blur: everything },
  { exact: false, blur: onlyVitals, helps: ({ mayHideTrap }) => mayHideTrap },
  // Only an exact lens sees whether there is still some way to pass the time.
  { exact: true, blur: everything, helps: ({ stuck }) => stuck === undefined },
  ...FINER.map((blur) => ({ exact: false, blur })),
  ...[everything, ...FINER].map((blur) => ({ exact: true, blur })),
];

/** Measured: gathering is several times faster on stories of 20 locations, and spreading on maps of 60. */
const MOST_GATHERED = 40;

/**
 * Works on whole sets of positions. It begins with the clock, HP, SAN and other long numbers
 * blurred, and looks more closely only while something is still open.
 */
export function proveBySets(inquiry: Inquiry, budget: Budget): void {
  const { survey } = inquiry;
  const layout = survey.rooms.length <= MOST_GATHERED ? "gathered" : "spread";
  const content = [...inquiry.open.values()];
  const spaces = new Map<number, Space>();
  const tried = new Set<string>();

  for (const { exact, blur, helps } of VIEWS) {
    if (helps ? !helps(inquiry) : tried.size > 0 && inquiry.complete) continue;
    const lens = new Lens(survey, content, exact);
    const space = entry(spaces, lens.slots.size, () => spaceOf(inquiry, lens, layout, budget));
    const blurred = [...space.encoding.fields.values()].flatMap(({ slot, offsetBits }) =>
      offsetBits > 0 && blur(slot, inquiry) ? slot : [],
    );
    const name = `${lens.slots.size} ${blurred}`;
    if (tried.has(name)) continue;
    tried.add(name);
    new Proof(inquiry, new Outline(space, new Set(blurred)), budget, tried.size === 1).run();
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
