import { sameJson } from "../files";
import { ACCEPT, type Game, type Order, PUSH } from "../play";
import type { Advice, Warning } from "../solver";
import type { Deed } from "./sitting";

const withoutActor = (order: Order) => ({ ...order, who: "" });

const isChoice = (answer: string) => answer !== PUSH && answer !== ACCEPT;

/** The solver's warning against one press. Where an answer springs the trap, it falls on that answer, not on the way to it. */
export function warningFor(
  game: Game,
  advice: Advice | undefined,
  deed: Deed,
): Warning | undefined {
  const command = deed.do === "rule" ? deed.allow : deed;
  // The solver has not seen a ruling that is still open.
  if (game.pending?.command.do === "rule") return undefined;
  const warnings = advice?.warnings.filter((warning) => {
    const { choose } = warning;
    if (command?.do === "answer")
      return choose[0] === command.text && !choose.slice(1).some(isChoice);
    if (!command || game.pending || choose.some(isChoice)) return false;
    return sameJson(withoutActor(command), withoutActor(warning.command));
  });
  return warnings?.find(isGrave) ?? warnings?.[0];
}

/** Whether the lack of a warning on this press means that it is safe. */
export function isJudged(advice: Advice | undefined, deed: Deed): boolean {
  if (!advice?.unjudged || deed.do === "answer" || deed.do === "rule") return !!advice?.settled;
  return !advice.unjudged.some((command) => sameJson(withoutActor(command), withoutActor(deed)));
}

/** Worth stopping a press for. Any blow of a fight may end the game on bad dice, and that is only marked. */
export const isGrave = ({ kind, certain }: Warning) => certain || kind === "trap";
