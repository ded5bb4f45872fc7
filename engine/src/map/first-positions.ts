/** Finds a spot for each location that has none: on a coarse grid, beside its neighbours. */
import type { Point, Scenario } from "@casewright/schemas";
import { isObject } from "../draft";
import type { Size } from "./geometry";
import { type MapGraph, neighboursOf } from "./graph";

/** The room that one card takes, with its share of the gaps. */
export const CELL: Size = { width: 280, height: 200 };
const NEARBY = 3;
/** No card is further out, so that arithmetic on positions stays exact. */
const FURTHEST = 1e8;

/** Where the layout puts a location, if it says so sensibly. */
export function savedPosition(scenario: Scenario, id: string): Point | undefined {
  const saved = scenario.layout?.locations;
  const point = isObject(saved) && Object.hasOwn(saved, id) ? saved[id] : undefined;
  const sensible = (value: unknown) => typeof value === "number" && Math.abs(value) <= FURTHEST;
  return isObject(point) && sensible(point.x) && sensible(point.y) ? point : undefined;
}

/** The top left corner of each place. Those that `known` answers for stay where they are. */
export function placePositions(graph: MapGraph, known: (id: string) => Point | undefined): Point[] {
  const { places } = graph;
  const positions = places.map(({ id }) => known(id));
  if (!positions.includes(undefined)) return positions as Point[];

  const grid = new Grid(positions, Math.max(3, Math.ceil(Math.sqrt(places.length))));
  const queue = positions.flatMap((position, place) => (position ? [place] : []));
  const neighbours = (place: number) => neighboursOf(graph, place);
  const settle = (place: number) => {
    if (positions[place]) return;
    positions[place] = grid.take(neighbours(place).flatMap((other) => positions[other] ?? []));
    queue.push(place);
  };
  let next = 0;
  const spread = () => {
    while (next < queue.length) neighbours(queue[next++] as number).forEach(settle);
  };
  spread();
  for (const root of [graph.start ?? 0, ...places.keys()]) {
    settle(root);
    spread();
  }
  return positions as Point[];
}

class Grid {
  private readonly taken = new Set<string>();
  private readonly origin: Point;
  /** The cells before this one, read like lines of text, are all taken. */
  private firstFree = 0;

  constructor(
    positions: (Point | undefined)[],
    private readonly columns: number,
  ) {
    this.origin = positions.find((position) => position) ?? { x: 0, y: 0 };
    for (const position of positions) {
      if (!position) continue;
      // A card that is off the grid spoils each cell that it reaches into.
      const { x, y } = this.cellOf(position);
      for (const column of [Math.floor(x + 0.25), Math.ceil(x - 0.25)]) {
        for (const row of [Math.floor(y + 0.1), Math.ceil(y - 0.1)])
          this.taken.add(`${column} ${row}`);
      }
    }
  }

  take(neighbours: Point[]): Point {
    const cells = neighbours.slice(0, 4).map((position) => this.cellOf(position));
    const { x, y } = this.bestNear(cells) ?? this.anyFree();
    this.taken.add(`${x} ${y}`);
    return { x: this.origin.x + x * CELL.width, y: this.origin.y + y * CELL.height };
  }

  private cellOf({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / CELL.width, y: (y - this.origin.y) / CELL.height };
  }

  private bestNear(cells: Point[]): Point | undefined {
    const [first] = cells;
    if (!first) return undefined;
    const [column, row] = [Math.round(first.x), Math.round(first.y)];
    let [best, least] = [undefined as Point | undefined, Infinity];
    for (let reach = 1; reach <= NEARBY && !best; reach++) {
      for (let y = row + reach; y >= row - reach; y--) {
        for (let x = column + reach; x >= column - reach; x--) {
          if (this.taken.has(`${x} ${y}`)) continue;
          // Near its neighbours, and within a band that grows downward, so that chains fold up.
          const outside = Math.max(0, -x, x - this.columns + 1) + Math.max(0, -y);
          let cost = outside * 0.7 + Math.abs(y) * 0.1;
          for (const cell of cells) cost += Math.hypot(cell.x - x, cell.y - y);
          if (cost < least) [best, least] = [{ x, y }, cost];
        }
      }
    }
    return best;
  }

  private anyFree(): Point {
    for (; ; this.firstFree++) {
      const [x, y] = [this.firstFree % this.columns, Math.floor(this.firstFree / this.columns)];
      if (!this.taken.has(`${x} ${y}`)) return { x, y };
    }
  }
}
