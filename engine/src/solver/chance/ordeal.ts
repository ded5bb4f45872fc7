/**
 * Bounds one investigator's chance from above, by that of living through the fights that every win
 * takes. It lists a kinder game: nothing else hurts or ends it, no way is barred by what a fight does
 * not touch, and it is won once those fights are. Whatever wins the real game wins that one too.
 */
import { holds, type State } from "../../play";
import {
  ARRIVED,
  all,
  atLeast,
  between,
  constant,
  ENDING,
  HEAD,
  LOCATION,
  type Member,
  type Move,
  not,
  type Op,
  type Reaction,
  setOp,
  type Test,
} from "../../program";
import { diceRange } from "../../rules";
import type { Budget } from "../model/budget";
import { lasts } from "../model/passes";
import { Slice, testsOf } from "../model/slice";
import { guardsOf, Survey } from "../model/survey";
import { within } from "../search/actors";
import { Board } from "../search/board";
import { bestChance, Listing } from "../search/listing";
import type { Inquiry } from "../stages/inquiry";

const MOST_POSITIONS = 60_000;

/** What must come to hold for good before any win, and comes only of these ops. */
function landmarksOf(inquiry: Inquiry, ops: Op[]): Test[] {
  const { board, relaxation, survey } = inquiry;
  const written = new Set(ops.flatMap((op) => survey.written(op)));
  const start = board.goTo(board.origin);
  start.set(ARRIVED, 1);
  const goals = inquiry.goalFor(inquiry.wins);
  return relaxation.graph.literals.flatMap(({ node, slot, low, high, inside }) => {
    if (!written.has(slot)) return [];
    const { min, max } = survey.program.slots.at(slot);
    const sides = inside
      ? [[low, high]]
      : [
          [min, low - 1],
          [high + 1, max],
        ];
    const test = atLeast(
      1,
      sides.map(([from = 0, to = 0]) => between(slot, from, to)),
    );
    const isNeeded = () => relaxation.spread(start, goals, { barred: node }) === undefined;
    return lasts(survey, test) && isNeeded() ? test : [];
  });
}

export function survivalBound(inquiry: Inquiry, budget: Budget): number {
  const { program, survey, wins } = inquiry;
  const [{ hp, san }, ...others] = program.members as [Member, ...Member[]];
  const fights = survey.roots.filter(
    (root) => root.kind === "attack" || root.kind === "foe" || ("hold" in root && root.hold),
  );
  const ops = fights.flatMap(({ body }) => within(body));
  const landmarks = others.length > 0 ? [] : landmarksOf(inquiry, ops);
  if (landmarks.length === 0) return 1;

  const touched = survey.slotsRead([...fights.flatMap(guardsOf), ...ops.flatMap(testsOf)]);
  for (const slot of [LOCATION, ...ops.flatMap((op) => survey.written(op))]) touched.add(slot);
  const kinder = (test: Test, wanted = true): Test => {
    if (test.op === "not") return not(kinder(test.test, !wanted));
    if (test.op === "count")
      return atLeast(
        test.least,
        test.of.map((part) => kinder(part, wanted)),
      );
    return [...survey.slotsRead([test])].every((slot) => touched.has(slot))
      ? test
      : constant(wanted);
  };
  const moves = program.moves.map(
    (move): Move => ({ ...move, scope: kinder(move.scope), need: kinder(move.need) }),
  );
  const won: Reaction = {
    kind: "ending",
    due: all(landmarks),
    body: [setOp(HEAD, ENDING, wins[0])],
    at: HEAD,
  };
  const reactions = [won, ...program.reactions.filter(({ kind }) => kind !== "ending")];
  const game = { ...program, moves, reactions };

  const isWound = (op: Op) =>
    op.op === "resource" &&
    op.slot === hp &&
    "dice" in op.amount &&
    diceRange(op.amount.dice)[1] <= 0;
  const spared = new Set([
    ...survey.writersOf(san),
    ...survey.writersOf(hp).filter((op) => isWound(op) && !ops.includes(op)),
    ...survey.writersOf(ENDING).filter((op) => op.op === "set" && !wins.includes(op.value)),
  ]);
  const slice = new Slice(new Survey(game, budget), [], true, { spared });
  // More HP is never worse only if nothing but its running out turns on it. Nothing else that is spared may count.
  const isMissed = (slot: number) => slot !== hp && slot !== ENDING && slice.slots.has(slot);
  if (slice.measures(hp) || slice.cutsOf(hp).some((cut) => cut > 1)) return 1;
  if ([...spared].some((op) => survey.written(op).some(isMissed))) return 1;

  const useful = moves.filter((move) => move.hold || slice.matters(move));
  const offers = (state: State) => {
    const inScope = useful.filter(({ scope }) => holds(state, scope));
    const isHeld = inScope.some(({ hold }) => hold);
    return inScope.filter(
      ({ hold, fresh, need }) => hold === isHeld && holds(state, fresh) && holds(state, need),
    );
  };
  const listing = new Listing(new Board(game), { slice, offers, undone: spared }, MOST_POSITIONS);
  listing.finish(budget);
  return bestChance(listing, budget).high;
}
