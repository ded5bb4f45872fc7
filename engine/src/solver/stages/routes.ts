/**
 * Settles what must be got to before some hour. Routes over-approximate play, so what has none is
 * refuted. Where there is one, it is tried with real commits, which may give a witness.
 */
import { ARRIVED } from "../../program";
import { attempt, type Budget } from "../model/budget";
import { exhaustionsOf } from "../model/exhaustion";
import { endingsTest } from "../model/goals";
import { earliestRoute } from "../model/routes";
import { search } from "../search/guided";
import type { Query } from "../search/query";
import type { Inquiry } from "./inquiry";
import { contentRelaxation } from "./relaxed";

export function settleByRoutes(inquiry: Inquiry, budget: Budget): void {
  const { board, survey } = inquiry;
  if (survey.clock === undefined || survey.drift(survey.clock) !== 1) return;
  const relaxation = contentRelaxation(inquiry);
  const { graph } = relaxation;
  const endings = inquiry.openEndings.filter((one) => !exhaustionsOf(inquiry.relaxation, one));
  const errands = [
    ...endings.map((question) => ({
      question,
      during: graph.nodeFor(endingsTest([question])),
      after: undefined,
    })),
    ...[...inquiry.open].map((question) => ({
      question,
      during: graph.contentNode({ ops: question.ops }),
      after: question.page && graph.nodeFor(question.page.present),
    })),
  ];

  const settle = (errand: (typeof errands)[number], share: Budget) => {
    const { question, during, after = during } = errand;
    const start = board.goTo(board.origin);
    start.set(ARRIVED, 1);
    const route = earliestRoute(graph, start.values, errand, share);
    if (!route) return inquiry.refute(question);
    const query: Query = {
      from: board.origin,
      relaxation,
      goals: new Set([during, after]),
      viable: ({ move, depth }) => move === route[depth - 2],
      arrived: (position, state) => {
        inquiry.note(position, state);
        return inquiry.answer(question) !== undefined;
      },
    };
    search(board, query, share);
  };
  errands.forEach((errand, at) => {
    budget.check();
    if (inquiry.answer(errand.question) === undefined)
      attempt(() => settle(errand, budget.share(2 / (errands.length - at + 1))));
  });
}
