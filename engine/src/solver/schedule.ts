import type { Budget } from "./model/budget";
import type { Stage } from "./report/verdict";
import { byRelaxation, doomBeforeDefeat, judgeBy } from "./stages/dead-ends";
import { downfallSeeker } from "./stages/downfall";
import type { Inquiry } from "./stages/inquiry";
import { settleByListing } from "./stages/listing";
import { refuteByProgress } from "./stages/progress";
import { Refinement } from "./stages/refinement";
import { refuteByRelaxation } from "./stages/relaxed";
import { settleByRoutes } from "./stages/routes";
import { seekSlips } from "./stages/slips";
import { judgeDoom } from "./stages/traps";
import { contentExplorer, explorer, seekEndings, seekWin, sweepContent } from "./stages/witnesses";
import type { Layout } from "./symbolic/order";

/** `share` is of the time that is left when the stage begins. */
type Row = [name: Stage, share: number, isNeeded: () => boolean, run: (budget: Budget) => void];

/** The search for a first win has half the budget, or this much of a short one. */
const FOR_A_WIN_MS = 3000;
const QUICK_LISTING = 1500;
/** On so small a map, listing is likelier to finish than sets are. */
const FEW_ROOMS = 6;
/** On so large a one, listing never finishes. */
const MANY_ROOMS = 40;

/** The order and budget of the stages. Cheap ones go first, and each works only on what is still open. */
export function stagesFor(inquiry: Inquiry, mostPositions: number, layout?: Layout): Row[] {
  const refinement = new Refinement(inquiry, layout);
  const judge = judgeBy(inquiry, byRelaxation(inquiry));
  const incomplete = () => !inquiry.complete;
  const lists = () => mostPositions > 0;
  const list = (most: number) => (budget: Budget) =>
    settleByListing(inquiry, budget, Math.min(most, mostPositions));
  const endingsOpen = () => inquiry.openEndings.length > 0 || inquiry.luckless === undefined;
  const contentOpen = () => inquiry.open.size > 0;
  const goalsOpen = () => inquiry.openEndings.length > 0 || contentOpen();
  const routes = (share: number): Row => [
    "proofs",
    share,
    goalsOpen,
    (part) => settleByRoutes(inquiry, part),
  ];
  const search = (round: number, share: number): Row[] => [
    ["endings", share, endingsOpen, (part) => seekEndings(inquiry, part, round)],
    ["content", share, contentOpen, (part) => sweepContent(inquiry, part, round)],
  ];
  const winsOpen = () => inquiry.openEndings.some(inquiry.isWin);
  const explore = explorer(inquiry);
  const exploreFirst = (part: Budget) =>
    explore(part.share(Math.min(1, Math.max(0.5, FOR_A_WIN_MS / part.left))));
  const exploreContent = contentExplorer(inquiry);
  const suffer = downfallSeeker(inquiry);
  const isSmall = inquiry.program.rooms.size <= FEW_ROOMS;
  const isLarge = inquiry.program.rooms.size > MANY_ROOMS;
  const isParty = inquiry.program.members.length > 1;
  const stuckOpen = () => inquiry.stuck === undefined;
  const onlyStuckOpen = () => stuckOpen() && !doomOpen() && !endingsOpen();
  const doomOpen = () => inquiry.doomed === undefined;
  const causeOpen = () => !!inquiry.doomed && !inquiry.cause;

  return [
    ["bounds", 1, () => true, () => refuteByRelaxation(inquiry)],
    ["positions", 0.03, () => lists() && !isLarge, list(QUICK_LISTING)],
    ["endings", 0.15, winsOpen, (part) => seekWin(inquiry, part)],
    // No proof begins while a win may be a few seconds away.
    ["endings", 0.95, () => winsOpen() && !inquiry.witnessOf(inquiry.wins), exploreFirst],
    ...search(0, 0.4),
    ["endings", 0.05, endingsOpen, suffer],
    ["traps", 0.4, () => !inquiry.allTraps, (part) => seekSlips(inquiry, part)],
    ["proofs", 0.2, stuckOpen, (part) => refuteByProgress(inquiry, part)],
    ["proofs", isParty ? 0.4 : 0.3, doomOpen, (part) => doomBeforeDefeat(inquiry, part)],
    ["endings", 0.15, winsOpen, explore],
    ...search(1, isParty ? 0.4 : 0.1),
    routes(isParty ? 0.5 : 0.25),
    ["content", 0.2, () => contentOpen() && !isLarge && !isParty, exploreContent],
    ["endings", isParty ? 0.8 : 0.1, endingsOpen, suffer],
    // A party's sets seldom fit, and what is still open is mostly a witness.
    ...(isParty ? [2, 3].flatMap((round) => search(round, 0.3)) : []),
    routes(isParty ? 0.8 : 0.2),
    ["positions", 0.5, () => lists() && isSmall && incomplete(), list(mostPositions)],
    ["proofs", 0.95, onlyStuckOpen, (part) => refinement.againstStuck(part)],
    ["proofs", 0.4, () => stuckOpen() && !onlyStuckOpen(), (part) => refinement.againstStuck(part)],
    ["proofs", 0.8, incomplete, (part) => refinement.coarsely(part)],
    ["endings", 0.3, winsOpen, explore],
    ["content", 0.4, contentOpen, exploreContent],
    ...search(2, 0.12),
    ...search(3, 0.12),
    ["proofs", 0.75, incomplete, (part) => refinement.finely(part)],
    ["proofs", 0.4, doomOpen, (part) => doomBeforeDefeat(inquiry, part)],
    ["endings", 0.5, endingsOpen, suffer],
    ...search(4, 0.3),
    ["positions", 0.7, () => lists() && incomplete(), list(mostPositions)],
    ...[5, 6, 7, 8].flatMap((round) => search(round, 0.4)),
    ["traps", 0.5, () => !inquiry.allTraps, (part) => refinement.forTraps(part)],
    ["traps", 0.2, causeOpen, (part) => judgeDoom(inquiry, judge, part)],
  ];
}
