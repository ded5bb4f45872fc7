import type { Exit, Scenario, TableName } from "@casewright/schemas";
import { alikeBy, isObject, listOf } from "../draft";
import { isConditional, type MapGraph } from "./graph";
import { stepsIn } from "./jumps";

/** Whether the graph of `before` is also that of `after`. */
export function graphStillHolds(graph: MapGraph, before: Scenario, after: Scenario): boolean {
  const digest = (record: unknown, table: TableName) => {
    if (!isObject(record)) return "";
    const { id, at, npc, event, contents, contains, region } = record;
    // Between the same two places, `via` decides which exits make a pair.
    const place = graph.places[graph.numbers.get(id as string) ?? -1];
    const named = place?.links.some(({ lane }) => lane !== 0);
    const exits = listOf(record.exits as Exit[]).map(
      (exit) => isObject(exit) && [exit.to, isConditional(exit), named && exit.via],
    );
    return JSON.stringify({
      id,
      at,
      npc,
      event,
      contents,
      contains,
      region,
      exits,
      by: stepsIn(table, record),
    });
  };
  return alikeBy(digest, before, after);
}
