import { type Diagnostic, isError, type Severity } from "@casewright/engine/analysis";
import { addTo } from "@casewright/engine/collections";
import { startsWith } from "@casewright/engine/draft";
import type { Address, Path, Project } from "@casewright/schemas";
import { useShallow } from "zustand/shallow";
import { projectStore } from "./open-project";

/** A finished check, and the version of the document that it is about. */
export interface Checked {
  project: Project;
  /** Errors first. */
  diagnostics: Diagnostic[];
}

interface Problems {
  checked?: Checked;
  byRecord: Map<string, Diagnostic[]>;
}

const NONE: Diagnostic[] = [];
const useStore = projectStore<Problems>(() => ({ byRecord: new Map() }));

const keyOf = (table: Address["table"], index: number) => `${table} ${index}`;

export function showChecked(checked: Checked) {
  const byRecord = new Map<string, Diagnostic[]>();
  for (const diagnostic of checked.diagnostics) {
    addTo(byRecord, keyOf(diagnostic.at.table, diagnostic.at.index), diagnostic);
  }
  useStore.setState({ checked, byRecord });
}

/** The latest finished check. It trails the document by a moment. */
export const useChecked = () => useStore(({ checked }) => checked);
export const getChecked = () => useStore.getState().checked;
export const useProblems = () => useStore(({ checked }) => checked?.diagnostics ?? NONE);
export const useErrors = () => useProblems().filter(isError);

/** Hints are listed, but neither counted nor marked on fields and cells. */
export const isErrorOrWarning = ({ severity }: Diagnostic) => severity !== "hint";

const under = ({ byRecord }: Problems, table: Address["table"], index: number, path: Path = []) =>
  byRecord.get(keyOf(table, index))?.filter(({ at }) => startsWith(at.path, path)) ?? NONE;

/** The problems of a record, or those at or under a path in it. */
export const useProblemsAt = (table: Address["table"], index: number, path?: Path) =>
  useStore(useShallow((problems) => under(problems, table, index, path)));

/** The worst of them. */
export const useSeverity = (
  table: Address["table"],
  index: number,
  path?: Path,
): Severity | undefined => useStore((problems) => under(problems, table, index, path)[0]?.severity);
