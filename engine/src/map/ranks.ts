import type { Point } from "@casewright/schemas";

/** Cards that are nearer than this along an axis stand in one column or row. */
const IN_LINE = { x: 140, y: 80 };

function ranks(values: number[], tolerance: number): Map<number, number> {
  const found = new Map<number, number>();
  let [rank, first] = [-1, -Infinity];
  for (const value of values.toSorted((a, b) => a - b)) {
    if (value - first >= tolerance) [rank, first] = [rank + 1, value];
    found.set(value, rank);
  }
  return found;
}

/**
 * Gives each point a cell of its own in a grid with no empty column or row. What is left of or above
 * what stays so, but the distances go: on a player's map, a gap would show where something is hidden.
 */
export function closeRanks(points: readonly Point[]): Point[] {
  const along = (axis: "x" | "y") =>
    ranks(
      points.map((point) => point[axis]),
      IN_LINE[axis],
    );
  const [columns, rows] = [along("x"), along("y")];
  const taken = new Set<string>();
  return points.map(({ x, y }) => {
    const cell = { x: columns.get(x) ?? 0, y: rows.get(y) ?? 0 };
    while (taken.has(`${cell.x} ${cell.y}`)) cell.y++;
    taken.add(`${cell.x} ${cell.y}`);
    return cell;
  });
}
