/**
 * Sets a graph out from left to right, in time close to linear. The story is laid out afresh after each
 * edit, for which a general layout library is fifty times too slow.
 */
import type { Point } from "@casewright/schemas";
import { addTo } from "../collections";
import { type Box, boundsOf } from "./geometry";
import { packInRows } from "./packing";

type Edge = { from: number; to: number };

export interface Layers {
  boxes: Box[];
  /** For each edge, the gaps that it passes through in the columns between its ends. */
  passages: Box[][];
}

/** The width of every card, and the gaps between columns, rows and unconnected groups. */
export interface Spacing {
  width: number;
  column: number;
  row: number;
  group: number;
}

const PASSAGE_HEIGHT = 4;
/** A longer edge is left to find its own way. */
const LONGEST_GUIDED = 8;
const SWEEPS = 4;

/** A card, or a passage. */
interface Slot extends Box {
  before: Slot[];
  after: Slot[];
  column: number;
}

export function layOutInLayers(
  heights: readonly number[],
  edges: readonly Edge[],
  spacing: Spacing,
): Layers {
  const { width } = spacing;
  const slot = (column: number, height: number): Slot => {
    return {
      x: column * (width + spacing.column),
      y: 0,
      width,
      height,
      before: [],
      after: [],
      column,
    };
  };
  const join = (from: Slot, to: Slot) => {
    from.after.push(to);
    to.before.push(from);
    return to;
  };
  const boxes = columnsOf(heights.length, edges).map((column, node) =>
    slot(column, heights[node] ?? 0),
  );
  // The lines from one card run together for as long as they can.
  const trunks = boxes.map((): Slot[] => []);
  const passages = edges.map((edge) => {
    const [from, to] = [boxes[edge.from] as Slot, boxes[edge.to] as Slot];
    const span = to.column - from.column;
    const length = span > LONGEST_GUIDED ? 0 : Math.max(0, span - 1);
    const trunk = trunks[edge.from] as Slot[];
    while (trunk.length < length) {
      const last = trunk.at(-1) ?? from;
      trunk.push(join(last, slot(last.column + 1, PASSAGE_HEIGHT)));
    }
    join(trunk[length - 1] ?? from, to);
    return trunk.slice(0, length);
  });

  const groups = connectedGroups(boxes).sort((a, b) => b.length - a.length);
  for (const group of groups) settle(group, spacing.row);
  const linked = groups.filter(({ length }) => length > 1);
  const bounds = linked.map(boundsOf);
  packInRows(bounds, spacing.group).forEach((corner, index) => {
    const from = bounds[index] as Point;
    for (const member of linked[index] ?? []) {
      member.x += corner.x - from.x;
      member.y += corner.y - from.y;
    }
  });
  lineUp(groups.slice(linked.length).flat(), boundsOf(linked.flat()), spacing);
  const plain = ({ x, y, width, height }: Box) => ({ x, y, width, height });
  return { boxes: boxes.map(plain), passages: passages.map((between) => between.map(plain)) };
}

/** Cards with no lines stand in rows below the rest. */
function lineUp(loose: Slot[], above: Box, spacing: Spacing): void {
  const top = above.height > 0 ? above.height + spacing.group : 0;
  loose.forEach((member, position) => {
    const step = member.width + spacing.row;
    const columns = Math.max(
      4,
      Math.floor(above.width / step),
      Math.floor(Math.sqrt(loose.length / 2)),
    );
    member.x = (position % columns) * step;
    member.y = top + Math.floor(position / columns) * (member.height + spacing.row);
  });
}

/** Each node stands right of all that it depends on. A cycle is cut at its first node. */
function columnsOf(count: number, edges: readonly Edge[]): number[] {
  const nodes = Array.from({ length: count }, () => {
    return { waits: 0, column: 0, first: true, placed: false, next: [] as number[] };
  });
  type Node = (typeof nodes)[number];
  for (const { from, to } of edges) {
    nodes[from]?.next.push(to);
    Object.assign(nodes[to] as Node, { waits: (nodes[to] as Node).waits + 1, first: false });
  }
  const place = (ready: Node[]) => {
    for (const node of ready) node.placed = true;
    for (const { column, next } of ready) {
      for (const later of next.map((to) => nodes[to] as Node)) {
        if (later.placed) continue;
        later.column = Math.max(later.column, column + 1);
        if (--later.waits > 0) continue;
        later.placed = true;
        ready.push(later);
      }
    }
  };
  place(nodes.filter(({ first }) => first));
  for (const node of [...nodes].sort((a, b) => b.column - a.column))
    if (!node.placed) place([node]);
  // What depends on nothing moves up beside the first thing that it leads to.
  return nodes.map(({ first, next, column }) =>
    first && next.length > 0
      ? next.reduce((least, to) => Math.min(least, (nodes[to] as Node).column), Infinity) - 1
      : column,
  );
}

function connectedGroups(slots: Slot[]): Slot[][] {
  const seen = new Set<Slot>();
  return slots.flatMap((root) => {
    if (seen.has(root)) return [];
    const group = new Set([root]);
    for (const member of group) {
      seen.add(member);
      for (const other of [...member.before, ...member.after]) group.add(other);
    }
    return [[...group]];
  });
}

/** Sweeps back and forth, drawing each slot level with its neighbours. */
function settle(group: Slot[], gap: number): void {
  const columns = new Map<number, Slot[]>();
  for (const member of group) addTo(columns, member.column, member);
  const filled = [...columns].sort(([a], [b]) => a - b).map(([, members]) => members);
  for (let sweep = 0; sweep <= SWEEPS; sweep++) {
    const side = sweep % 2 === 0 ? "before" : "after";
    for (const column of side === "before" ? filled : filled.toReversed()) {
      const middle = ({ y, height }: Slot) => y + height / 2;
      stack(
        column.map((member) => {
          const others = member[side].length > 0 ? member[side] : [member];
          const level = others.reduce((sum, other) => sum + middle(other), 0) / others.length;
          return { member, level };
        }),
        gap,
      );
    }
  }
}

/** Puts slots as near their levels as they can be without touching: crowded ones form a centred run. */
function stack(wishes: { member: Slot; level: number }[], gap: number): void {
  type Run = { members: Slot[]; height: number; tops: number };
  const topOf = ({ tops, members }: Run) => tops / members.length;
  const runs: Run[] = [];
  for (const { member, level } of wishes.sort((a, b) => a.level - b.level)) {
    let run = {
      members: [member],
      height: member.height + gap,
      tops: level - member.height / 2,
    };
    for (
      let above = runs.at(-1);
      above && topOf(above) + above.height > topOf(run);
      above = runs.at(-1)
    ) {
      above.tops += run.tops - above.height * run.members.length;
      above.height += run.height;
      for (const below of run.members) above.members.push(below);
      run = runs.pop() as Run;
    }
    runs.push(run);
  }
  for (const run of runs) {
    let y = Math.round(topOf(run));
    for (const member of run.members) {
      member.y = y;
      y += member.height + gap;
    }
  }
}
