import type { State } from "../../play";
import { HP } from "../../program";
import type { Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import { Lens } from "../model/lens";
import { Outline } from "../sets/outline";
import { Space } from "../sets/space";
import { mayRunOut, Proof } from "./proof";

/** Which long numbers to blur, from the coarsest view to the exact one. */
const BLURS: ((slot: number, inquiry: Inquiry) => boolean)[] = [
  () => true,
  (slot, inquiry) => slot !== HP || !mayRunOut(slot, inquiry),
  (slot, inquiry) => !mayRunOut(slot, inquiry),
  (slot, { survey }) => slot === survey.clock,
  () => false,
];

/**
 * Works on whole sets of positions. It begins with the clock, HP, SAN and other long numbers
 * blurred, and looks more closely only while something is still open.
 */
export function proveBySets(inquiry: Inquiry, budget: Budget): void {
  const { survey } = inquiry;
  const done = () => inquiry.complete && !inquiry.mayHideTrap;
  let seen: Lens | undefined;
  for (const exact of [false, true]) {
    const lens = new Lens(survey, [...inquiry.open.values()], exact);
    if (done() || lens.slots.size === seen?.slots.size) return;
    seen = lens;
    const starts = (visit: (state: State, lucky: boolean) => void) =>
      inquiry.forEachStart(lens, budget, (position, state, lucky) => {
        inquiry.note(position, state);
        if (position.ending === 0) visit(state, lucky);
        else if (!lucky && inquiry.isWin(position.ending)) inquiry.luckless ??= position;
      });
    const space = new Space(lens, starts, budget);
    const long = [...space.encoding.fields.values()].flatMap(({ slot, offsetBits }) =>
      offsetBits > 0 ? slot : [],
    );
    const tried = new Set<string>();
    for (const blur of BLURS) {
      const blurred = long.filter((slot) => blur(slot, inquiry));
      if (tried.has(blurred.join())) continue;
      tried.add(blurred.join());

      new Proof(
        inquiry,
        new Outline(space, new Set(blurred)),
        budget,
        !exact && tried.size === 1,
      ).run();
      if (inquiry.complete) return;
    }
  }
}
