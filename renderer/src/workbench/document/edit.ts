import { mergeProjects } from "@casewright/engine/files";
import { formatOf } from "@casewright/engine/format";
import type { Project } from "@casewright/schemas";
import { freeze, produce } from "immer";
import { toast } from "../../ui";
import { dropProject, projectStore } from "../open-project";
import { diff } from "./diff";
import { t } from "./messages";
import { followChange, getPlace, type Place, showChange } from "./navigation";
import { type Change, getProject, publish, useDocument } from "./store";

export const UNDO_LIMIT = 200;
/** Typing that resumes after a longer pause is a new step. */
const MERGE_PAUSE_MS = 2000;

/** Holds whole versions, since patches would not restore the order of a record's keys. */
interface Step {
  label: string;
  /** Taking the step turns `from` into `to`. */
  from: Project;
  to: Project;
  place: Place;
}

const useSteps = projectStore<Record<"undo" | "redo", Step[]>>(() => ({ undo: [], redo: [] }));

/** The label of what undo or redo would do next, if anything. */
export const useNextStep = (direction: "undo" | "redo") =>
  useSteps((steps) => steps[direction].at(-1)?.label);

const latestStep = () => useSteps.getState().undo.at(-1);

let run: { mergeKey: string; at: number } | undefined;
let group: { started: boolean } | undefined;

/** Makes the next edit a step of its own, whatever its merge key. */
export function sealUndoStep() {
  run = undefined;
}

function change(label: string, origin: Change["origin"], after: Project, sweeping?: boolean) {
  const before = getProject();
  const patches = diff(before, after);
  followChange(before, after);
  publish(patches, { label, origin, before, after, sweeping });
  return patches;
}

export interface EditOptions {
  /** Edits that follow one another with the same key are one undo step. */
  mergeKey?: string;
  /** It changes more than the author can see at once, so history keeps the version before it. */
  sweeping?: boolean;
}

/** The format follows what the scenario uses, so its author never has to think of it. */
const inItsFormat = (project: Project) =>
  produce(project, ({ scenario }: Project) => {
    scenario.format = formatOf(project.scenario);
  });

export function edit(label: string, recipe: (draft: Project) => unknown, options?: EditOptions) {
  const before = getProject();
  const edited = produce(before, (draft: Project) => void recipe(draft));
  if (edited === before) return;
  const after = inItsFormat(edited);

  const mergeKey = options?.mergeKey;
  const at = Date.now();
  const continuesRun = run && run.mergeKey === mergeKey && at - run.at < MERGE_PAUSE_MS;
  const open = continuesRun || group?.started ? latestStep() : undefined;
  if (open) open.from = after;
  else {
    const step = { label, from: after, to: before, place: getPlace() };
    useSteps.setState(({ undo }) => ({ undo: [...undo, step].slice(-UNDO_LIMIT), redo: [] }));
  }
  run = mergeKey === undefined ? undefined : { mergeKey, at };
  if (group) group.started = true;
  change(label, "edit", after, options?.sweeping);
}

/** Takes in what another window or program did. That is no step of the author's, to be undone here. */
export function adoptOutsideChange(project: Project) {
  sealUndoStep();
  change("", "outside", freeze(project, true));
}

/** All the edits that `work` makes are undone together. */
export function asOneStep(work: () => void) {
  const outer = group;
  group ??= { started: false };
  try {
    work();
  } finally {
    group = outer;
  }
}

/** The document with one step's changes made, and all that has happened since left standing. */
function taken({ from, to }: Step): Project {
  if (getProject() === from) return to;
  const { project, conflicts } = mergeProjects(from, getProject(), to);
  if (conflicts.length > 0)
    toast(t("partlyUndone", { count: conflicts.length }), { tone: "warning" });
  return inItsFormat(freeze(project, true));
}

function travel(direction: "undo" | "redo") {
  const steps = useSteps.getState();
  const step = steps[direction].at(-1);
  if (!step) return;
  const opposite = direction === "undo" ? "redo" : "undo";
  const project = taken(step);
  const wayBack = { ...step, from: project, to: getProject() };
  useSteps.setState({
    [direction]: steps[direction].slice(0, -1),
    [opposite]: [...steps[opposite], wayBack],
  });
  sealUndoStep();
  showChange(change(step.label, direction, project), step.place);
}

export const undo = () => travel("undo");
export const redo = () => travel("redo");

/** A toast's button for the edit just made. It takes back that edit alone, whatever has followed it. */
export function undoButton() {
  const step = latestStep();
  const label = t("undo");
  const run = () => {
    if (step === latestStep()) undo();
    else if (step) replaceProject(`${label} ${step.label}`, taken(step));
  };
  return { label, run };
}

export function replaceProject(label: string, project: Project, options?: EditOptions) {
  edit(label, (draft) => Object.assign(draft, project), options);
}

/** Begins a new open project. */
export function loadDocument(project: Project) {
  dropProject();
  sealUndoStep();
  useDocument.setState(freeze(project, true), true);
}
