import { ARRIVED, type Op } from "../../program";
import type { Inquiry } from "../inquiry";
import { harmFor } from "../model/harm";
import { Lens } from "../model/lens";
import { Relaxation } from "../model/relaxed";
import { RelaxedGraph } from "../model/relaxed-graph";

/** A relaxation that sees all the content still open. */
export const contentRelaxation = ({ survey, open }: Inquiry) =>
  new Relaxation(new RelaxedGraph(new Lens(survey, [...open.values()], false)));

/** Rules out what cannot be reached even if nothing gained is ever lost. */
export function ruleOutByBounds(inquiry: Inquiry): void {
  const { board, relaxation } = inquiry;
  const start = board.goTo(board.origin);
  // Starting the game is an arrival.
  start.set(ARRIVED, 1);
  for (const ending of inquiry.allEndings) {
    const inSight = relaxation.spread(start, inquiry.goalFor([ending])) !== undefined;
    if (!inSight || harmFor(relaxation, ending)?.suffices(start) === false)
      inquiry.endings.set(ending, false);
  }
  const needsOneOf = (failing: Op[]) => {
    board.goTo(board.origin).set(ARRIVED, 1);
    return relaxation.spread(start, inquiry.goalFor(inquiry.wins), { failing }) === undefined;
  };
  if (needsOneOf([...relaxation.graph.successes.keys()]))
    Object.assign(inquiry, { luckless: false, needsOneOf });

  const wide = contentRelaxation(inquiry);
  const goals = [...inquiry.open.values()].map((content) => ({
    content,
    node: wide.graph.contentNode(content),
  }));
  wide.spread(start);
  for (const { content, node } of goals) if (!wide.reached(node)) inquiry.ruleOut(content);
}
