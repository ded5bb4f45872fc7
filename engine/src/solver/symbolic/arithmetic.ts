/** What sums do to the cells of a slot. Where a result may fall in several cells, it is guessed at. */
import type { Operation } from "@casewright/schemas";
import { calculate, type Quantity } from "../../program";
import { type Bdd, EMPTY } from "../diagrams/diagrams";
import type { Cell } from "../model/cells";
import { amountsOf } from "../model/rolls";
import type { Mapping } from "./mapping";
import type { SymbolicState } from "./state";

/** Each amount, and the paths on which it comes up. */
export type Amounts = [Cell, Bdd][];
export type Arrivals = [Mapping | number, Bdd][];

/** Holds every result for a value in the cell. `name` tells it from every other change. */
export interface Change {
  name: string;
  of(value: Cell): Cell;
}

const FEW_CELLS = 16;

/** Holds every result of the operation on values from the two cells. */
export function resultRange(operation: Operation, value: Cell, amount: Cell): Cell {
  const exact = value[0] === value[1] && amount[0] === amount[1];
  if (!exact && operation === "mod") {
    const most = Math.max(...amount.map(Math.abs)) - 1;
    return amount[0] <= 0 && amount[1] >= 0
      ? [-Infinity, Infinity]
      : [value[0] < 0 ? -most : 0, value[1] > 0 ? most : 0];
  }
  if (operation === "div" && amount[0] < amount[1]) return [-Infinity, Infinity];
  const corners = value.flatMap((left) => amount.map((right) => calculate[operation](left, right)));
  return [Math.min(...corners), Math.max(...corners)];
}

/** Equal for amounts that do the same to every cell of these slots, where those are few. */
export function effectOf(state: SymbolicState, slot: number, change: Change): string {
  const cells = state.encoding.fields.get(slot)?.cells;
  if (!cells || cells.length > FEW_CELLS) return change.name;
  const moves = cells.some(([value]) => change.of([value, value])[0] !== value);
  return `${moves} ${cells.map((cell) => landing(state, slot, change, cell))}`;
}

/** Of dice, one total stands for all that are `alike`. */
export function amountsFor(
  state: SymbolicState,
  amount: Quantity,
  paths: Bdd,
  alike: (total: number) => unknown,
): Amounts {
  if ("slot" in amount) return state.cells(amount.slot);
  const totals = [
    ...new Map(amountsOf(amount.dice).map((total) => [alike(total), total])).values(),
  ];
  return state
    .fork(totals.length, paths)
    .map((way, at) => [[totals[at] as number, totals[at] as number], way]);
}

function landing(state: SymbolicState, slot: number, change: Change, cell: Cell) {
  const { slots } = state.encoding.slice.survey.program;
  return change.of(cell).map((value) => state.cellFor(slot, slots.clamp(slot, value))) as [
    low: number,
    high: number,
  ];
}

/** What becomes of the slot when each change is made on its own paths. */
export function arrivalsOf(state: SymbolicState, slot: number, changes: [Change, Bdd][]): Arrivals {
  const { sets } = state;
  const arrivals: Arrivals = [];
  const guesses: [low: number, high: number, paths: Bdd][] = [];
  for (const [change, paths] of changes) {
    const result = (cell: number) => landing(state, slot, change, state.cell(slot, cell));
    const isVague = (cell: number) => result(cell)[0] < result(cell)[1];
    for (const [outcome, before] of state.fate(slot)) {
      const guard = sets.and(paths, before);
      if (guard === EMPTY) continue;
      if (typeof outcome === "number") {
        guesses.push([...result(outcome), guard]);
        continue;
      }
      const vague = outcome.where(change.name, (_, cell) => isVague(cell));
      arrivals.push([
        outcome.followedBy(change.name, (cell) => result(cell)[0]),
        sets.minus(guard, vague),
      ]);
      for (const [cell, from] of vague === EMPTY ? [] : outcome.spread) {
        const guess = isVague(cell) ? sets.and(guard, from) : EMPTY;
        if (guess !== EMPTY) guesses.push([...result(cell), guess]);
      }
    }
  }
  for (const [low, high, paths] of guesses) {
    if (low < high) state.guessed = sets.or(state.guessed, paths);
    for (const [above, way] of state.fork(high - low + 1, paths).entries())
      arrivals.push([state.settingTo(slot, low + above), way]);
  }
  return arrivals;
}
