import { bodiesOf, LOCATION, type Op, PLAYERS_PLACE } from "../../program";
import { type Lens, testsOf } from "../model/lens";
import { entry, guardsOf } from "../model/survey";

/** A slot, or the negated place of a location: each location has a bit of its own. */
export type Unit = number;

/** A slot that this many moves and reactions touch belongs to no one neighbourhood. */
const WIDELY_USED = 24;
const PASSES = 40;

/**
 * An order for the diagrams' variables that keeps close together what plays together: locations
 * in the order of a walk from the start, and each slot drawn towards those that share its moves.
 */
export function orderUnits(lens: Lens, slots: number[], numbers: Set<number>): Unit[] {
  const { survey } = lens;
  const wanted = new Set(slots);
  let groups = survey.roots
    .filter((root) => lens.parts.has(root))
    .map((root) => {
      const group = new Set<Unit>();
      const tests = guardsOf(root);
      const lists = new Set<Op[]>([root.body]);
      for (const list of lists) {
        for (const op of list.filter((each) => lens.parts.has(each))) {
          for (const slot of survey.written(op)) group.add(slot);
          if (op.op === "travel" && op.to !== PLAYERS_PLACE) group.add(-op.to);
          tests.push(...testsOf(op));
          for (const body of bodiesOf(op)) lists.add(body);
        }
      }
      const homes = survey.homesOf("due" in root ? root.due : root.scope);
      const near = homes.length <= 2 ? homes.map((home) => -home) : [];
      return [...new Set([...near, ...group, ...survey.slotsRead(tests)])].filter(
        (unit) => unit < 0 || wanted.has(unit),
      );
    });

  const uses = new Map<Unit, number>();
  for (const unit of groups.flat()) uses.set(unit, (uses.get(unit) ?? 0) + 1);
  const isShared = (unit: Unit) =>
    unit >= 0 && (numbers.has(unit) || (uses.get(unit) ?? 0) >= WIDELY_USED);
  groups = groups.map((group) => group.filter((unit) => !isShared(unit)));

  const groupsOf = new Map<Unit, Unit[][]>();
  for (const group of groups) for (const unit of group) entry(groupsOf, unit, () => []).push(group);
  const local = draw(spreadFrom(walk(lens, groupsOf), groupsOf), groups, groupsOf);
  const placed = new Set(local);
  const rest = slots.filter((slot) => !placed.has(slot));
  return [
    ...local,
    ...rest.filter((slot) => !numbers.has(slot)),
    ...rest.filter((slot) => numbers.has(slot)),
  ];
}

function walk({ survey }: Lens, groupsOf: Map<Unit, Unit[][]>): Unit[] {
  const rooms = new Set([-survey.program.slots.at(LOCATION).initial]);
  for (const room of rooms)
    for (const unit of groupsOf.get(room)?.flat() ?? []) if (unit < 0) rooms.add(unit);
  return [...new Set([...rooms, ...survey.rooms.map((room) => -room)])];
}

/** Puts each slot after the last location, or slot already placed, that it is first met with. */
function spreadFrom(rooms: Unit[], groupsOf: Map<Unit, Unit[][]>): Unit[] {
  const positions = new Map(rooms.map((room, position) => [room, position]));
  for (const [unit, position] of positions) {
    for (const other of groupsOf.get(unit)?.flat() ?? [])
      if (!positions.has(other)) positions.set(other, position + 0.01);
  }
  return [...positions].sort((a, b) => a[1] - b[1]).map(([unit]) => unit);
}

/** Moves each unit to the middle of its groups, again and again, and keeps the tightest order seen. */
function draw(first: Unit[], groups: Unit[][], groupsOf: Map<Unit, Unit[][]>): Unit[] {
  const mean = (numbers: number[]) =>
    numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
  let [order, best, bestSpan] = [first, first, Infinity];
  for (let pass = 0; pass < PASSES; pass++) {
    const positions = new Map(order.map((unit, position) => [unit, position]));
    const middles = new Map<Unit[], number>();
    let span = 0;
    for (const group of groups) {
      const at = group.flatMap((unit) => positions.get(unit) ?? []);
      if (at.length < 2) continue;
      middles.set(group, mean(at));
      span += Math.max(...at) - Math.min(...at);
    }
    if (span < bestSpan) [best, bestSpan] = [order, span];
    const pulls = order.map((unit, position) => {
      const towards = groupsOf.get(unit)?.flatMap((group) => middles.get(group) ?? []) ?? [];
      return { unit, to: towards.length > 0 ? mean(towards) : position };
    });
    order = pulls.sort((a, b) => a.to - b.to).map(({ unit }) => unit);
  }
  return best;
}
