/** Facts, beats, rules and endings, and which of them lead to which. */
import type { Scenario } from "@casewright/schemas";
import { findRecord, isObject, rowsOf } from "../rules";
import { awaitedFacts } from "./deeds";
import { locationGates } from "./gates";
import {
  STORY_TABLES,
  type StoryTable,
  type Support,
  storyKey,
  type Tracer,
  tracer,
} from "./trace";

export interface StoryNode {
  table: StoryTable;
  index: number;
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

export function storyGraph(scenario: Scenario): StoryGraph {
  const nodes = STORY_TABLES.flatMap((table) =>
    rowsOf(scenario, table).flatMap((record, index) =>
      isObject(record) ? [{ table, index }] : [],
    ),
  );
  const numbers = new Map(nodes.map((node, number) => [storyKey(node), number]));
  const tracing = tracer(scenario);
  const gates = locationGates(scenario, tracing);

  const traced = nodes.map((node) => {
    const { supports, locations } = traceNode(scenario, node, tracing);
    const doors = new Map<string, Support>();
    for (const via of locations) {
      for (const key of gates.get(via) ?? []) {
        if (!supports.has(key) && !doors.has(key)) doors.set(key, { via, blocks: false });
      }
    }
    return { supports, doors };
  });

  const edges = traced.flatMap(({ supports, doors }, to) => {
    // A door is not worth a line if something that the node needs lies behind it already.
    const behind = [...supports].flatMap(([key, { blocks }]) =>
      blocks ? [] : (traced[numbers.get(key) ?? -1] ?? []),
    );
    const implied = (key: string) =>
      behind.some((other) => other.doors.has(key) || other.supports.get(key)?.blocks === false);
    return [...supports, ...[...doors].filter(([key]) => !implied(key))].flatMap(
      ([key, support]) => {
        const from = numbers.get(key);
        // "Unless it is known already" guards against repeats, and is no dependency.
        return from === undefined || from === to ? [] : [{ from, to, ...support }];
      },
    );
  });
  return { nodes, edges };
}

function traceNode(scenario: Scenario, { table, index }: StoryNode, { deeds, trace }: Tracer) {
  const given = (...goals: string[]) => goals.flatMap((goal) => deeds.get(goal) ?? []);
  if (table === "facts") {
    const id = rowsOf(scenario, table)[index]?.id ?? "";
    const sources = given(id).filter((at) => {
      const beat = at.table === "beats" ? rowsOf(scenario, "beats")[at.index] : undefined;
      return !awaitedFacts(beat).includes(id);
    });
    return trace({ deeds: sources });
  }
  if (table === "beats") {
    const beat = rowsOf(scenario, table)[index];
    const { id, ready = [], done = [], fail } = beat ?? {};
    const facts = awaitedFacts(beat).filter(
      (mark) => findRecord(scenario, mark)?.table === "facts",
    );
    return trace({
      conditions: [ready, done, facts, fail === undefined ? [] : { not: fail }].flat(),
      deeds: given(`${id}:available`, `${id}:done`),
    });
  }
  const { id, when } = rowsOf(scenario, table)[index] ?? {};
  return trace({
    conditions: when === undefined ? [] : [when],
    deeds: table === "endings" ? given(id ?? "") : [],
  });
}
