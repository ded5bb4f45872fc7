/**
 * Refutes endings, content and a win without luck. The delete relaxation, in which nothing gained is
 * ever lost, over-approximates play; so does a sum of all the HP or SAN that it can take.
 */
import { ARRIVED, type Op } from "../../program";
import { exhaustionsOf } from "../model/exhaustion";
import { Relaxation } from "../model/relaxation";
import { RelaxedGraph } from "../model/relaxed-graph";
import { Slice } from "../model/slice";
import type { Inquiry } from "./inquiry";

/** A relaxation that sees all the content still open. */
export const contentRelaxation = ({ survey, open }: Inquiry) =>
  new Relaxation(new RelaxedGraph(new Slice(survey, [...open], false)));

export function refuteByRelaxation(inquiry: Inquiry): void {
  const { board, relaxation } = inquiry;
  const start = board.goTo(board.origin);
  // Starting the game is an arrival.
  start.set(ARRIVED, 1);
  for (const ending of inquiry.allEndings) {
    const inSight = relaxation.spread(start, inquiry.goalFor([ending])) !== undefined;
    const exhaustions = exhaustionsOf(relaxation, ending);
    if (!inSight || exhaustions?.every(({ surplus }) => surplus(start) < 0)) inquiry.refute(ending);
  }
  const needsOneOf = (failing: Op[]) => {
    board.goTo(board.origin).set(ARRIVED, 1);
    return relaxation.spread(start, inquiry.goalFor(inquiry.wins), { failing }) === undefined;
  };
  if (needsOneOf([...relaxation.graph.successes.keys()])) {
    inquiry.refute("luckless");
    inquiry.needsOneOf = needsOneOf;
  }

  const wide = contentRelaxation(inquiry);
  const goals = [...inquiry.open].map((content) => ({
    content,
    node: wide.graph.contentNode(content),
  }));
  wide.spread(start);
  for (const { content, node } of goals) if (!wide.reached(node)) inquiry.refute(content);
}
