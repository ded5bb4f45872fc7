import { bodiesOf, LOCATION, type Op, PLAYERS_PLACE } from "../../program";
import { type Lens, testsOf } from "../model/lens";
import { entry, guardsOf, type Root } from "../model/survey";

/** A slot, or the negated place of a location: each location has a bit of its own. */
export type Unit = number;

/** A slot that is written in more places than this belongs to no one neighbourhood. */
const MOST_HOMES = 3;
const JUST_AFTER = 1e-3;

interface Footprint {
  homes: number[];
  reads: number[];
  writes: number[];
  leadsTo: number[];
}

function footprintOf(lens: Lens, root: Root): Footprint {
  const { survey } = lens;
  const tests = guardsOf(root);
  const writes: number[] = [];
  const leadsTo: number[] = [];
  const lists = new Set<Op[]>([root.body]);
  for (const list of lists) {
    for (const op of list.filter((each) => lens.parts.has(each))) {
      writes.push(...survey.written(op));
      if (op.op === "travel" && op.to !== PLAYERS_PLACE) leadsTo.push(op.to);
      tests.push(...testsOf(op));
      for (const body of bodiesOf(op)) lists.add(body);
    }
  }
  const homes = survey.homesOf("due" in root ? root.due : root.scope);
  return {
    homes: homes.length <= MOST_HOMES ? homes : [],
    reads: [...survey.slotsRead(tests)],
    writes,
    leadsTo,
  };
}

/**
 * An order for the diagrams' variables that keeps close together what plays together: locations
 * in the order of a walk from the start, each slot by the location where it changes or else after
 * what it follows from, and last those that change all over the map.
 */
export function orderUnits(lens: Lens, slots: number[], numbers: Set<number>): Unit[] {
  const { survey } = lens;
  const footprints = survey.roots
    .filter((root) => lens.parts.has(root))
    .map((root) => footprintOf(lens, root));
  const positions = new Map(walk(lens, footprints).map((room, position) => [-room, position]));

  const writers = new Map<number, Footprint[]>();
  for (const footprint of footprints)
    for (const slot of footprint.writes) entry(writers, slot, () => []).push(footprint);
  const homesOf = (slot: number) =>
    new Set(writers.get(slot)?.flatMap(({ homes }) => homes.slice(0, 1)));
  let waiting = slots.filter((slot) => !numbers.has(slot) && homesOf(slot).size <= MOST_HOMES);

  const anchors = ({ homes, reads }: Footprint) =>
    (homes.length > 0 ? homes.slice(0, 1).map((home) => -home) : reads).flatMap(
      (unit) => positions.get(unit) ?? [],
    );
  for (const slot of waiting) {
    const start = survey.thingAt(slot) && positions.get(-survey.program.slots.at(slot).initial);
    if (start !== undefined) positions.set(slot, start + JUST_AFTER);
  }
  for (let left = Infinity; waiting.length < left; ) {
    left = waiting.length;
    const placed = waiting
      .filter((slot) => !positions.has(slot))
      .map((slot) => {
        const after = (writers.get(slot) ?? [])
          .map(anchors)
          .filter((at) => at.length > 0)
          .map((at) => Math.max(...at));
        return [slot, Math.min(...after) + JUST_AFTER] as const;
      });
    for (const [slot, position] of placed) if (position < Infinity) positions.set(slot, position);
    waiting = waiting.filter((slot) => !positions.has(slot));
  }

  // The start goes lowest, where saturation begins.
  const local = [...positions].sort((a, b) => b[1] - a[1]).map(([unit]) => unit);
  const rest = slots.filter((slot) => !positions.has(slot));

  return [
    ...local,
    ...rest.filter((slot) => !numbers.has(slot)),
    ...rest.filter((slot) => numbers.has(slot)),
  ];
}

function walk({ survey }: Lens, footprints: Footprint[]): number[] {
  const onward = new Map<number, number[]>();
  for (const { homes, leadsTo } of footprints)
    for (const home of homes) entry(onward, home, () => []).push(...leadsTo);
  const rooms = new Set([survey.program.slots.at(LOCATION).initial]);
  for (const room of rooms) for (const next of onward.get(room) ?? []) rooms.add(next);
  return [...new Set([...rooms, ...survey.rooms])];
}
