import { entry } from "../../collections";
import { bodiesOf, LOCATION, type Op, PLAYERS_PLACE } from "../../program";
import { type Slice, testsOf } from "../model/slice";
import { guardsOf, type Root } from "../model/survey";

/** A slot, or the negated place of a location: each location has a bit of its own. */
export type Unit = number;

/** Whether the locations' bits lie each among its own slots, or all together at the top. */
export type Layout = "spread" | "gathered";

/** A slot that is written in more places than this belongs to no one neighbourhood. */
const MOST_HOMES = 3;
const JUST_AFTER = 1e-3;
const PULLS = 30;
const INERTIA = 0.01;

interface Footprint {
  homes: number[];
  reads: number[];
  writes: number[];
  leadsTo: number[];
}

function footprintOf(slice: Slice, root: Root): Footprint {
  const { survey } = slice;
  const tests = guardsOf(root);
  const writes: number[] = [];
  const leadsTo: number[] = [];
  const lists = new Set<Op[]>([root.body]);
  for (const list of lists) {
    for (const op of list.filter((each) => slice.parts.has(each))) {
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

/** An order for the diagrams' variables that keeps close together what plays together. */
export function orderUnits(
  slice: Slice,
  layout: Layout,
  slots: number[],
  numbers: Set<number>,
): Unit[] {
  const footprints = slice.survey.roots
    .filter((root) => slice.parts.has(root))
    .map((root) => footprintOf(slice, root));
  const units = alongTheMap(slice, footprints, slots, numbers);
  if (layout === "spread") return units;
  const short = drawnTogether(
    units.filter((unit) => unit >= 0 && !numbers.has(unit)),
    footprints,
  );
  // Any move can set a repeating rule off, and what it reads, such as a companion's place, mostly follows the location.
  const watched = slice.survey.slotsRead(
    slice.reactions.flatMap(({ kind, limit, due }) =>
      kind === "rule" && limit !== undefined ? due : [],
    ),
  );
  return [
    ...units.filter((unit) => unit < 0),
    ...short.filter((slot) => watched.has(slot)),
    ...short.filter((slot) => !watched.has(slot)),
    ...units.filter((unit) => numbers.has(unit)),
  ];
}

/** Moves each slot, again and again, to the middle of those that it is used with. Small groups pull hardest. */
function drawnTogether(slots: number[], footprints: Footprint[]): number[] {
  const groups = footprints
    .map(({ reads, writes }) =>
      slots.filter((slot) => reads.includes(slot) || writes.includes(slot)),
    )
    .filter(({ length }) => length > 1);
  let order = slots;
  for (let round = 0; round < PULLS; round++) {
    const positions = new Map(order.map((slot, position) => [slot, position]));
    const pulls = new Map(
      order.map((slot, position) => [slot, { sum: position * INERTIA, weight: INERTIA }]),
    );
    for (const group of groups) {
      const middle =
        group.reduce((sum, slot) => sum + (positions.get(slot) ?? 0), 0) / group.length;
      for (const pull of group.flatMap((slot) => pulls.get(slot) ?? [])) {
        pull.sum += middle / (group.length - 1);
        pull.weight += 1 / (group.length - 1);
      }
    }
    order = [...pulls]
      .sort(([, a], [, b]) => a.sum / a.weight - b.sum / b.weight)
      .map(([slot]) => slot);
  }
  return order;
}

/**
 * Locations in the order of a walk from the start, each slot by the location where it changes or
 * else after what it follows from, and last those that change all over the map.
 */
function alongTheMap(
  slice: Slice,
  footprints: Footprint[],
  slots: number[],
  numbers: Set<number>,
): Unit[] {
  const { survey } = slice;
  const positions = new Map(walk(slice, footprints).map((room, position) => [-room, position]));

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

function walk({ survey }: Slice, footprints: Footprint[]): number[] {
  const onward = new Map<number, number[]>();
  for (const { homes, leadsTo } of footprints)
    for (const home of homes) entry(onward, home, () => []).push(...leadsTo);
  const rooms = new Set([survey.program.slots.at(LOCATION).initial]);
  for (const room of rooms) for (const next of onward.get(room) ?? []) rooms.add(next);
  return [...new Set([...rooms, ...survey.rooms])];
}
