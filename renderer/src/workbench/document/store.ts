import { FORMAT, type Project } from "@casewright/schemas";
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

export function publish(patches: Patch[], change: Change) {
  useDocument.setState(change.after, true);
  for (const listener of listeners) listener(patches, change);
}
