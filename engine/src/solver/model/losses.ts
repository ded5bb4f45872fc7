/** Adds up the HP or SAN that the rest of a game can take from one member. */

import { MAX_SAN } from "@casewright/schemas";
import { entry } from "../../collections";
import { ACTOR, bodiesOf, type Op, type Test } from "../../program";
import { diceRange } from "../../rules";
import { DEEPEST_CALL } from "./budget";
import { runsLeft, runsOnce } from "./repeats";
import { mayShock, mostLost } from "./rolls";
import { guardsOf, type Survey } from "./survey";

/** A position's values, and which ops may yet run from it. */
export interface Outlook {
  values: ArrayLike<number>;
  mayRun(op: Op): boolean;
}

/** The most that can be lost; infinite while some loss can repeat. */
export type Loss = (outlook: Outlook) => number;

const NONE: Loss = () => 0;
const ENDLESS: Loss = () => Infinity;

const joined = (join: (a: number, b: number) => number) => (losses: (Loss | undefined)[]) => {
  const parts = losses.filter((loss) => loss !== undefined);
  if (parts.length <= 1) return parts[0];
  return ((outlook) => parts.reduce((total, part) => join(total, part(outlook)), 0)) satisfies Loss;
};
const sumOf = joined((a, b) => a + b);
const mostOf = joined(Math.max);

/** Of a skill it is the gain that counts, since Mythos takes SAN with it. */
function ownLoss(op: Op, slot: number): number {
  if (op.op === "resource" && (op.slot === slot || op.spill?.slot === slot))
    return "slot" in op.amount ? Infinity : -diceRange(op.amount.dice)[0];
  if (op.op === "skill" && op.slot === slot)
    return "slot" in op.amount ? Infinity : diceRange(op.amount.dice)[1];
  return op.op === "sanity" && op.slot === slot ? mostLost(op) : 0;
}

/** Where a list stands. */
interface Setting {
  guards: Test[];
  /** The ops of the lists round it, which run whenever it does. */
  around: Op[];
  isCommand: boolean;
  /** Inside an `each`, where a list may be cut short and so is not counted by itself. */
  isRun?: boolean;
  actor?: number;
}

function sumLosses(survey: Survey, slot: number): Loss {
  const counted: Loss[] = [];
  const called = new Map<Op[], Map<string, Loss>>();
  let depth = 0;

  // A list that runs only so often adds its loss to the total, and counts for nothing in its caller's.
  const listLoss = (list: Op[], outer: Setting, own: Test[] = []): Loss | undefined => {
    if (list.length === 0) return undefined;
    if (depth > DEEPEST_CALL) return ENDLESS;
    const guards = [...outer.guards, ...own];
    const around = [...outer.around, ...list];
    survey.limit.spend(list.length);
    depth++;
    const loss = sumOf(list.map((op) => opLoss(op, { ...outer, guards, around })));
    depth--;
    if (!loss || outer.isRun) return loss;
    const runs = runsOnce(survey, own, around)
      ? () => 1
      : runsLeft(survey, guards, list, outer.isCommand);
    if (!runs) return loss;
    counted.push((outlook) => runs(outlook.values) && runs(outlook.values) * loss(outlook));
    return undefined;
  };
  const callLoss = (list: Op[], { isRun, actor }: Setting) => {
    const known = entry(called, list, () => new Map<string, Loss>());
    const loss = entry(known, `${isRun} ${actor}`, () => {
      // Only beats lead back to themselves, and a beat is done before its list runs.
      known.set(`${isRun} ${actor}`, ENDLESS);
      return listLoss(list, { guards: [], around: [], isCommand: false, isRun, actor }) ?? NONE;
    });
    return loss === NONE ? undefined : loss;
  };
  const opLoss = (op: Op, setting: Setting): Loss | undefined => {
    switch (op.op) {
      case "call":
        return callLoss(op.body, setting);
      case "if": {
        const { test } = op;
        if (test.op === "range" && test.slot === ACTOR && setting.actor !== undefined)
          return listLoss(test.low === setting.actor ? op.then : op.else, setting);
        return mostOf([listLoss(op.then, setting, [test]), listLoss(op.else, setting)]);
      }
      case "choice":
        return mostOf(op.options.map(({ need, then }) => listLoss(then, setting, [need])));
      case "random":
        return mostOf(op.rows.map(({ need, then }) => listLoss(then, setting, [need])));
      case "each":
        return sumOf(
          survey.program.members.map(({ index }) =>
            listLoss(op.body, { ...setting, isRun: true, actor: index }),
          ),
        );
      case "check": {
        const inner = op.by === "actor" ? setting : { ...setting, actor: undefined };
        return sumOf([
          mostOf([op.then, op.else, op.push ?? []].map((body) => listLoss(body, inner))),
          ...op.on.map(({ body }) => listLoss(body, inner)),
        ]);
      }
      default: {
        const own = ownLoss(op, slot);
        return sumOf([
          own > 0 ? ({ mayRun }) => (mayRun(op) ? own : 0) : undefined,
          op.op === "sanity" && !mayShock(op)
            ? undefined
            : mostOf(bodiesOf(op).map((body) => listLoss(body, setting))),
        ]);
      }
    }
  };

  const repeating =
    mostOf(
      survey.roots.map((root) =>
        listLoss(root.body, { guards: guardsOf(root), around: [], isCommand: "command" in root }),
      ),
    ) ?? NONE;
  const limited = sumOf(counted) ?? NONE;
  return (outlook) => (repeating(outlook) > 0 ? Infinity : limited(outlook));
}

const losses = new WeakMap<Survey, Map<number, Loss>>();

export function lossOf(survey: Survey, slot: number): Loss {
  const known = losses.get(survey) ?? new Map<number, Loss>();
  losses.set(survey, known);
  return entry(known, slot, () =>
    survey.writersOf(slot).length === 0 ? NONE : sumLosses(survey, slot),
  );
}

/** How much more can still be lost than brings a member's HP or SAN to 0. It is negative if too little can. */
export function surplusOf(survey: Survey, slot: number, outlook: Outlook): number {
  const { values } = outlook;
  const ceilings = survey
    .writersOf(slot)
    .flatMap((op) =>
      op.op === "skill"
        ? MAX_SAN - (values[op.slot] as number) - lossOf(survey, op.slot)(outlook)
        : [],
    );
  return lossOf(survey, slot)(outlook) - Math.min(values[slot] as number, ...ceilings);
}

/** The start of the game, with every op still to come. */
export const outsetOf = ({ program }: Survey): Outlook => ({
  values: program.slots.info.map(({ initial }) => initial),
  mayRun: () => true,
});
