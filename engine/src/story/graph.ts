/** Facts, beats, rules and endings, and which of them lead to which. */
import type { Address, Condition, Scenario, TableName } from "@casewright/schemas";
import { addTo, allAtOnce, type Steps } from "../collections";
import { findRecord, isObject, rowsOf } from "../draft";
import { awaitedFacts } from "./deeds";
import { locationGates } from "./gates";
import { STORY_TABLES, type Support, storyKey, type Trace, type Tracer, tracer } from "./trace";

export interface StoryNode {
  table: TableName;
  index: number;
  /** A switch, item or location, drawn because several lines meet and part there. */
  junction?: boolean;
}

export interface Dependency extends Support {
  /** Positions in `nodes`: `to` depends on `from`. */
  from: number;
  to: number;
}

export interface StoryGraph {
  nodes: StoryNode[];
  edges: Dependency[];
}

export const storyGraph = (scenario: Scenario) => allAtOnce(storyInSteps(scenario));

export function* storyInSteps(scenario: Scenario): Steps<StoryGraph> {
  const nodes: StoryNode[] = STORY_TABLES.flatMap((table) =>
    rowsOf(scenario, table).flatMap((record, index) => (isObject(record) ? { table, index } : [])),
  );
  const numbers = new Map(nodes.map((node, number) => [storyKey(node), number]));
  const tracing = yield* tracer(scenario);
  const { deeds, trace } = tracing;
  const gates = locationGates(scenario, tracing);
  const withDoors = ({ supports, locations }: Trace) => {
    for (const location of locations) {
      for (const [key, via] of gates.get(location) ?? []) {
        if (!supports.has(key)) supports.set(key, { via, blocks: false });
      }
    }
    return [...supports];
  };

  const needs: Map<number, Support>[] = [];
  for (const node of nodes) {
    yield;
    const { conditions, ways } = causesOf(scenario, node, deeds);
    const own = conditions.length > 0 ? withDoors(trace({ conditions })) : [];
    const traced = ways.map((way) => withDoors(trace({ deeds: [way] })));
    // With one way open from the start, the long ways round would only make it look late.
    const isOpen = traced.some(({ length }) => length === 0);
    const found = new Map<number, Support>();
    for (const [key, support] of [
      ...own,
      ...traced.flat().filter(([, { via }]) => !isOpen || !via),
    ]) {
      const from = numbers.get(key);
      if (from !== undefined && (!found.has(from) || !support.via)) found.set(from, support);
    }
    needs.push(found);
  }

  const leadsTo = (from: number, to: number) => needs[to]?.get(from)?.blocks === false;
  const edges = needs.flatMap((found, to) => {
    // An indirect line is not worth drawing if two others say the same.
    const implied = (from: number) =>
      [...found.keys()].some(
        (other) =>
          leadsTo(from, other) &&
          leadsTo(other, to) &&
          !leadsTo(other, from) &&
          !leadsTo(to, other),
      );
    return [...found].flatMap(([from, support]) =>
      from === to || (support.via && implied(from)) ? [] : { from, to, ...support },
    );
  });
  return withJunctions(scenario, { nodes, edges });
}

/** A record's own conditions, and the effects elsewhere of which any one brings it about. */
function causesOf(
  scenario: Scenario,
  { table, index }: StoryNode,
  deeds: Tracer["deeds"],
): { conditions: Condition[]; ways: Address[] } {
  const id = rowsOf(scenario, table)[index]?.id ?? "";
  const given = (...goals: string[]) => goals.flatMap((goal) => deeds.get(goal) ?? []);
  if (table === "facts") {
    const awaits = (at: Address) =>
      at.table === "beats" && awaitedFacts(rowsOf(scenario, "beats")[at.index]).includes(id);
    return { conditions: [], ways: given(id).filter((at) => !awaits(at)) };
  }
  if (table === "beats") {
    const beat = rowsOf(scenario, table)[index];
    const { ready = [], done = [], fail } = beat ?? {};
    const facts = awaitedFacts(beat).filter(
      (mark) => findRecord(scenario, mark)?.table === "facts",
    );
    return {
      conditions: [ready, done, facts, fail === undefined ? [] : { not: fail }].flat(),
      ways: given(`${id}:available`, `${id}:done`),
    };
  }
  const { when = [] } = rowsOf(scenario, table as "rules" | "endings")[index] ?? {};
  return { conditions: [when].flat(), ways: table === "endings" ? given(id) : [] };
}

/** Where the same several records lead to several others through one thing, that thing is drawn. */
function withJunctions(scenario: Scenario, { nodes, edges }: StoryGraph): StoryGraph {
  const bundles = new Map<string, Dependency[]>();
  for (const edge of edges) if (edge.via) addTo(bundles, `${edge.to} ${edge.via}`, edge);
  const alike = new Map<string, Dependency[][]>();
  for (const bundle of bundles.values()) {
    const sources = bundle.map(({ from }) => from).sort();
    if (bundle.length > 1) addTo(alike, `${sources} ${bundle[0]?.via}`, bundle);
  }

  const joined = new Set<Dependency>();
  const drawn = new Set<string>();
  const added: Dependency[] = [];
  for (const group of [...alike.values()].sort((a, b) => b.length - a.length)) {
    const [first = []] = group;
    const via = first[0]?.via ?? "";
    const found = findRecord(scenario, via);
    if (group.length < 2 || !found || drawn.has(via)) continue;
    drawn.add(via);
    const junction = nodes.push({ table: found.table, index: found.index, junction: true }) - 1;
    for (const { from } of first) added.push({ from, to: junction, blocks: false });
    for (const bundle of group) {
      added.push({ from: junction, to: bundle[0]?.to ?? 0, blocks: false });
      for (const edge of bundle) joined.add(edge);
    }
  }
  return { nodes, edges: [...edges.filter((edge) => !joined.has(edge)), ...added] };
}
