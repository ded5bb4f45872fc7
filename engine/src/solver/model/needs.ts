import { State } from "../../play";
import { ARRIVED, endingNumber, type Program } from "../../program";
import { endingsTest } from "./goals";
import { Relaxation } from "./relaxation";
import { RelaxedGraph } from "./relaxed-graph";
import { Slice } from "./slice";
import { Survey } from "./survey";

/** For each fact, the wins that surely cannot be had without it: the relaxation reaches them, but only with it. */
export function winsNeeding(program: Program, facts: string[]): Map<string, string[]> {
  if (facts.length === 0) return new Map();
  const graph = new RelaxedGraph(new Slice(new Survey(program), [], false));
  const wins = program.endings
    .filter(({ win }) => win)
    .map(({ id }) => ({ id, node: graph.nodeFor(endingsTest([endingNumber(program, id)])) }));
  const start = new State(program);
  start.set(ARRIVED, 1);
  const reachedWithout = (slot?: number) => {
    const barred = graph.literals.filter(
      (each) => each.slot === slot && each.inside && each.low > 0,
    );
    for (const { node } of barred) graph.needed[node] = 2 ** 30;
    const relaxation = new Relaxation(graph);
    relaxation.spread(start);
    for (const { node } of barred) graph.needed[node] = 1;
    return wins.filter(({ node }) => relaxation.reached(node)).map(({ id }) => id);
  };
  const possible = reachedWithout();
  return new Map(
    facts.map((id) => {
      const still = reachedWithout(program.slots.find("fact", id));
      return [id, possible.filter((win) => !still.includes(win))];
    }),
  );
}
