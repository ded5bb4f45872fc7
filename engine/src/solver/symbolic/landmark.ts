import { all, between, equals, LOCATION, type Test } from "../../program";
import { type Bdd, EMPTY } from "../diagrams/diagrams";
import type { Encoding } from "./encoding";

/** A condition that puts a position in the set: as little as will do of its state that is most like the start. */
export function landmarkOf(
  encoding: Encoding,
  set: Bdd,
  positions: Bdd,
  blurred: ReadonlySet<number>,
): Test {
  const { sets, slice } = encoding;
  const wasOn = encoding.bitsOf(slice.survey.program.slots.info.map(({ initial }) => initial));
  // A few bits of a long number can stand for hours of waiting.
  const candidates = [...encoding.fields.values()]
    .filter(({ slot }) => blurred.has(slot))
    .map(({ levels }) => sets.all(levels.map((level) => sets.variable(level, wasOn(level)))))
    .reduce((kept, unmoved) => sets.and(kept, unmoved) || kept, sets.and(set, encoding.valid()));
  const flips = sets.nearest(candidates, wasOn);
  const isOn = (level: number) => wasOn(level) !== flips.has(level);
  const telling = sets.tested(sets.simplify(set, positions), isOn);

  const parts: { test: Test; levels: number[] }[] = [];
  const rooms = [...encoding.roomLevels];
  if (rooms.some(([, level]) => telling.has(level))) {
    for (const [room, level] of rooms)
      if (isOn(level)) parts.push({ test: equals(LOCATION, room), levels: [level] });
  }
  for (const { slot, cells, codes, levels, offsetBits } of encoding.fields.values()) {
    const ignored = blurred.has(slot) ? offsetBits : 0;
    if (!levels.slice(ignored).some((level) => telling.has(level))) continue;
    const code = levels.reduce((sum, level, bit) => sum + (isOn(level) ? 2 ** bit : 0), 0);
    const matching = cells.filter(
      (_, cell) => (codes[cell] as number) >> ignored === code >> ignored,
    );
    const test = between(slot, matching[0]?.[0] ?? 1, matching.at(-1)?.[1] ?? 0);
    parts.push({ test, levels: levels.slice(ignored) });
  }

  // The lowest go first: those are the long numbers, and waiting for an hour leads a search astray.
  const outside = sets.minus(positions, set);
  const needed = new Set(parts);
  for (const part of parts.toSorted((a, b) => Math.max(...b.levels) - Math.max(...a.levels))) {
    needed.delete(part);
    const rest = [...needed].flatMap(({ levels }) => levels);
    const cube = sets.all(rest.map((level) => sets.variable(level, isOn(level))));
    if (sets.and(outside, cube) !== EMPTY) needed.add(part);
  }
  return all(parts.filter((part) => needed.has(part)).map(({ test }) => test));
}
