import type { Project } from "@casewright/schemas";
import { freeze, produce } from "immer";
import { create } from "zustand";
import { diff } from "./diff";
import { followChange, getPlace, type Place, resetNavigation, showChange } from "./navigation";
import { type Change, getProject, publish } from "./store";

export const UNDO_LIMIT = 200;
/** Typing that resumes after a longer pause is a new step. */
const MERGE_PAUSE_MS = 2000;

/** Holds a whole version, since patches would not restore the order of a record's keys. */
interface Step {
  label: string;
  project: Project;
  place: Place;
}

const useSteps = create<Record<"undo" | "redo", Step[]>>(() => ({ undo: [], redo: [] }));

/** The label of what undo or redo would do next, if anything. */
export const useNextStep = (direction: "undo" | "redo") =>
  useSteps((steps) => steps[direction].at(-1)?.label);

let run: { mergeKey: string; at: number } | undefined;
let group: { started: boolean } | undefined;

/** Makes the next edit a step of its own, whatever its merge key. */
export function sealUndoStep() {
  run = undefined;
}

function change(label: string, origin: Change["origin"], after: Project) {
  const before = getProject();
  const patches = diff(before, after);
  followChange(before, after);
  publish(patches, { label, origin, before, after });
  return patches;
}

export interface EditOptions {
  /** Edits that follow one another with the same key are one undo step. */
  mergeKey?: string;
}

export function edit(label: string, recipe: (draft: Project) => unknown, options?: EditOptions) {
  const before = getProject();
  const after = produce(before, (draft: Project) => void recipe(draft));
  if (after === before) return;

  const mergeKey = options?.mergeKey;
  const at = Date.now();
  const continuesRun = run && run.mergeKey === mergeKey && at - run.at < MERGE_PAUSE_MS;
  if (!continuesRun && !group?.started) {
    const step = { label, project: before, place: getPlace() };
    useSteps.setState(({ undo }) => ({ undo: [...undo, step].slice(-UNDO_LIMIT), redo: [] }));
  }
  run = mergeKey === undefined ? undefined : { mergeKey, at };
  if (group) group.started = true;
  change(label, "edit", after);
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

function travel(direction: "undo" | "redo") {
  const steps = useSteps.getState();
  const step = steps[direction].at(-1);
  if (!step) return;
  const opposite = direction === "undo" ? "redo" : "undo";
  const wayBack = { ...step, project: getProject() };
  useSteps.setState({
    [direction]: steps[direction].slice(0, -1),
    [opposite]: [...steps[opposite], wayBack],
  });
  sealUndoStep();
  showChange(change(step.label, direction, step.project), step.place);
}

export const undo = () => travel("undo");
export const redo = () => travel("redo");

export function loadDocument(project: Project) {
  useSteps.setState({ undo: [], redo: [] });
  sealUndoStep();
  resetNavigation();
  const after = freeze(project, true);
  publish([{ op: "replace", path: [], value: after }], {
    label: "",
    origin: "load",
    before: getProject(),
    after,
  });
}
