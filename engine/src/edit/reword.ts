import {
  type Action,
  type Address,
  type Path,
  type Project,
  type Step,
  Walkthrough,
} from "@casewright/schemas";
import { allTexts, checkScenario, hasErrors } from "../analysis";
import { fieldsOf, listOf, recordAt, rowsOf, valueAt } from "../draft";
import { isAmong } from "../format";
import { ACCEPT, PUSH } from "../play";
import { nameField } from "../prose";
import { pathOf, setAt } from "./paths";
import { type Renaming, renameRecords } from "./rename-record";
import { type StepTrace, traceWalkthrough } from "./replay";
import { snapshot } from "./snapshot";

interface Rewording {
  at: Address;
  text: string;
}

/** A word in a walkthrough that may repeat the text being changed. */
interface Echo {
  file: string;
  step: number;
  /** From the step. */
  path: Path;
}

function findEchoes(project: Project, pathsIn: (step: Partial<Step>) => Path[]): Echo[] {
  return Object.entries(project.walkthroughs).flatMap(([file, walkthrough]) =>
    listOf(walkthrough?.steps).flatMap((written, step) =>
      pathsIn(fieldsOf(written)).map((path) => ({ file, step, path })),
    ),
  );
}

/** When several places have the same words, only playing shows which one a step means. */
function confirmedByPlay(
  { scenario, walkthroughs }: Project,
  echoes: Echo[],
  confirms: (trace: StepTrace, echo: Echo) => boolean,
): Echo[] {
  if (hasErrors(checkScenario(scenario))) return [];
  return Object.entries(walkthroughs).flatMap(([file, walkthrough]) => {
    const own = echoes.filter((echo) => echo.file === file);
    const playable =
      own.length > 0 &&
      Walkthrough.safeParse(walkthrough).success &&
      scenario.investigators?.some(({ id }) => id === (walkthrough.investigator ?? id));
    const traces = playable ? traceWalkthrough(scenario, walkthrough) : [];
    return own.filter((echo) => {
      const trace = traces[echo.step];
      return trace && confirms(trace, echo);
    });
  });
}

function exitEchoes(project: Project, at: Address, via: string): Echo[] {
  const to = valueAt(project, [...pathOf(at).slice(0, -1), "to"]);
  const echoes = findEchoes(project, (step) =>
    step.do === "go" && step.to === to && step.via === via ? [["via"]] : [],
  );
  if (echoes.length === 0) return echoes;
  const alike = rowsOf(project.scenario, "locations").filter((location) =>
    listOf(location?.exits).some((exit) => exit?.to === to && exit?.via === via),
  );
  if (alike.length === 1) return echoes;
  const from = recordAt(project.scenario, at)?.id;
  return confirmedByPlay(project, echoes, ({ location }) => location === from);
}

const isAnswer = (path: Path) => path.at(-1) === "label" || path.at(-2) === "answers";

function answerEchoes(project: Project, at: Address, answer: string): Echo[] {
  const isLabel = at.path.at(-1) === "label";
  const echoes = findEchoes(project, ({ choose }) =>
    listOf(choose).flatMap((given, position) =>
      (isLabel ? given === answer : isAmong([answer], String(given))) ? [["choose", position]] : [],
    ),
  );
  if (echoes.length === 0) return echoes;
  const alike = allTexts(project.scenario).filter(
    (field) => isAnswer(field.at.path) && isAmong([answer], field.text),
  );
  if (alike.length === 1 && answer !== PUSH && answer !== ACCEPT) return echoes;
  const question = pathOf(at)
    .slice(0, isLabel ? -3 : -2)
    .join();
  return confirmedByPlay(project, echoes, ({ questions }, { path }) => {
    const asked = questions[Number(path[1])];
    return asked !== undefined && pathOf(asked).join() === question;
  });
}

/** Saves and walkthroughs know an action with no id by its verb, so the old verb becomes its id. */
function pinAction(draft: Project, now: Project, at: Address, verb: string): void {
  const path = pathOf(at).slice(0, -1);
  const siblings = listOf(valueAt(now, path.slice(0, -1)) as Action[]);
  const namesakes = siblings.filter((action) => (action?.id ?? action?.verb) === verb);
  if (verb && namesakes.length === 1 && valueAt(now, [...path, "id"]) === undefined) {
    setAt(draft, [...path, "id"], verb);
  }
}

function reword(draft: Project, now: Project, { at, text }: Rewording): void {
  const { path } = at;
  const former = valueAt(now, pathOf(at));
  const field = path.length === 3 ? `${path[0]} ${path[2]}` : "";
  let echoes: Echo[] = [];
  if (field === "actions id") {
    const key = former ?? valueAt(now, [...pathOf(at).slice(0, -1), "verb"]);
    const owner = recordAt(now.scenario, at)?.id;
    echoes = findEchoes(now, (step) =>
      step.do === "act" && step.target === owner && step.action === key ? [["action"]] : [],
    );
  } else if (typeof former === "string") {
    if (field === "actions verb") pinAction(draft, now, at, former);
    else if (field === "exits via") echoes = exitEchoes(now, at, former);
    else if (isAnswer(path)) echoes = answerEchoes(now, at, former);
  }
  for (const { file, step, path: inStep } of echoes) {
    setAt(draft.walkthroughs, [file, "steps", step, ...inStep], text);
  }
  setAt(draft, pathOf(at), text);
}

/**
 * Sets any texts, and keeps what repeats them true: `keeper.related` for a name, and walkthroughs for
 * a name, an exit's `via`, a verb, an action's id, an option's label or an answer.
 */
export function setTexts(draft: Project, rewordings: readonly Rewording[]): void {
  const now = snapshot(draft);
  const renamings: Renaming[] = [];
  for (const { at, text } of rewordings) {
    const { table, index, path } = at;
    if (valueAt(now, pathOf(at)) === text) continue;
    if (table !== "head" && path.length === 1 && path[0] === nameField(table)) {
      renamings.push({ table, index, name: text });
    } else reword(draft, now, { at, text });
  }
  if (renamings.length > 0) renameRecords(draft, renamings);
}

export const setText = (draft: Project, at: Address, text: string) =>
  setTexts(draft, [{ at, text }]);
