import { FORMAT, type Project, type Scenario } from "@casewright/schemas";
import type { Patch } from "immer";
import { projectStore } from "../open-project";

export interface Change {
  label: string;
  origin: "edit" | "undo" | "redo" | "outside";
  before: Project;
  after: Project;
  sweeping?: boolean;
}
type Listener = (patches: Patch[], change: Change) => void;

export const useDocument = projectStore<Project>(() => ({
  scenario: { format: FORMAT, id: "", title: "", start: "" },
  walkthroughs: {},
}));

export const getProject = useDocument.getState;

const listeners = new Set<Listener>();

export function onEdit(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const steadyVersions = new WeakMap<Scenario, Scenario>();

/** The earliest version from which this one differs only in the wording of its long texts. */
export const steadyVersion = (scenario: Scenario) => steadyVersions.get(scenario) ?? scenario;

const LONG_TEXT =
  /^scenario,(intro|(\w+,\d+,)?keeper,notes|\w+,\d+,(text|description(,\d+,text)?))$/;
const rewords = ({ op, path, value }: Patch) =>
  op === "replace" && typeof value === "string" && LONG_TEXT.test(path.join());

export function publish(patches: Patch[], change: Change) {
  if (patches.every(rewords))
    steadyVersions.set(change.after.scenario, steadyVersion(change.before.scenario));
  useDocument.setState(change.after, true);
  for (const listener of listeners) listener(patches, change);
}
