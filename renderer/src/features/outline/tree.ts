import { isObject, listOf, rowsOf } from "@casewright/engine/draft";
import { INVENTORY, type Scenario } from "@casewright/schemas";
import { textField } from "../../workbench";

export type OutlineTable = "locations" | "npcs" | "items" | "events";
export type GroupName = "inventory" | "everywhere" | "nowhere";

/** A record, or a group for what is in no location. It holds no text, so typing never rebuilds it. */
export interface TreeNode {
  kind: OutlineTable | GroupName;
  index: number;
  /** For a group, its name after a colon, which no id has. */
  id: string;
  /** False if an earlier record has its id. */
  isUnique?: boolean;
  parent?: TreeNode;
  children: TreeNode[];
}

export interface Tree {
  roots: TreeNode[];
  nodes: Record<OutlineTable, TreeNode[]>;
}

export const isRecord = (node: TreeNode): node is TreeNode & { kind: OutlineTable } =>
  node.index >= 0;

export function* lineage(node: TreeNode | undefined) {
  for (let at = node; at; at = at.parent) yield at;
}

/** The kinds of place where each kind of thing can be. */
const PLACES: Partial<Record<TreeNode["kind"], readonly TreeNode["kind"][]>> = {
  items: ["locations", "items", "npcs", "inventory", "nowhere"],
  npcs: ["locations", "nowhere"],
  events: ["locations", "npcs", "everywhere"],
};

function isWithin(node: TreeNode, outer: TreeNode) {
  let at: TreeNode | undefined = node;
  while (at && at !== outer) at = at.parent;
  return at === outer;
}

export const canHold = (place: TreeNode, thing: TreeNode) =>
  PLACES[thing.kind]?.includes(place.kind) === true && !isWithin(place, thing);

/** Where a thing with no `at` is: in the list that names it, or at its first page's place. */
function impliedPlaces(scenario: Scenario) {
  const places = new Map<unknown, unknown>();
  for (const location of rowsOf(scenario, "locations")) {
    for (const item of listOf(location?.contents)) places.set(item, location.id);
  }
  for (const item of rowsOf(scenario, "items")) {
    for (const inner of listOf(item?.contains)) places.set(inner, item.id);
  }
  for (const page of rowsOf(scenario, "pages")) {
    if (page?.at && !places.has(page.event)) places.set(page.event, page.at);
  }
  return places;
}

/** All that the tree reads of a record. */
export function placingOf(record: unknown): string {
  if (!isObject(record)) return "";
  const { id, at, npc, event, contents, contains } = record;
  return JSON.stringify({ id, at, npc, event, contents, contains });
}

/** Every location, person, item and event appears exactly once, however broken the draft. */
export function buildTree(scenario: Scenario): Tree {
  const byId = new Map<unknown, TreeNode>();
  const nodesOf = (kind: OutlineTable) =>
    rowsOf(scenario, kind).map((record, index) => {
      const node: TreeNode = { kind, index, id: textField(record, "id") ?? "", children: [] };
      node.isUnique = !byId.has(node.id);
      if (node.isUnique) byId.set(node.id, node);
      return node;
    });
  const nodes = {
    locations: nodesOf("locations"),
    npcs: nodesOf("npcs"),
    items: nodesOf("items"),
    events: nodesOf("events"),
  };
  const group = (kind: GroupName): TreeNode => ({ kind, index: -1, id: `:${kind}`, children: [] });
  const [inventory, everywhere, nowhere] = [
    group("inventory"),
    group("everywhere"),
    group("nowhere"),
  ];
  byId.set(INVENTORY, inventory);

  let implied: Map<unknown, unknown> | undefined;
  for (const kind of ["npcs", "items", "events"] as const) {
    for (const node of nodes[kind]) {
      const record: { at?: unknown; npc?: unknown } | undefined = rowsOf(scenario, kind)[
        node.index
      ];
      const written = (kind === "events" && record?.npc) || record?.at;
      if (written === undefined) implied ??= impliedPlaces(scenario);
      const place = byId.get(written === undefined ? implied?.get(node.id) : written);
      node.parent =
        place && canHold(place, node) ? place : kind === "events" ? everywhere : nowhere;
      node.parent.children.push(node);
    }
  }
  return { roots: [...nodes.locations, inventory, everywhere, nowhere], nodes };
}

export interface Row {
  node: TreeNode;
  depth: number;
  /** Undefined if it has nothing to open. */
  open: boolean | undefined;
}

/** The rows on show. With `kept`, only those nodes, all of them open. */
export function flatten(tree: Tree, isOpen: (node: TreeNode) => boolean, kept?: Set<TreeNode>) {
  const rows: Row[] = [];
  const pending = tree.roots.map((node) => ({ node, depth: 0 })).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, depth } = next;
    if (kept && !kept.has(node)) continue;
    const open = node.children.length === 0 ? undefined : kept !== undefined || isOpen(node);
    rows.push({ node, depth, open });
    if (!open) continue;
    for (const child of node.children.toReversed()) pending.push({ node: child, depth: depth + 1 });
  }
  return rows;
}

/** The records that pass the test, with all that holds them. */
export function withAncestors(tree: Tree, test: (node: TreeNode) => boolean) {
  const matches = Object.values(tree.nodes).flat().filter(test);
  return new Set(matches.flatMap((node) => [...lineage(node)]));
}
