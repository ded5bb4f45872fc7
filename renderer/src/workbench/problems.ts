import { type Diagnostic, isError } from "@casewright/engine/analysis";
import { addTo } from "@casewright/engine/collections";
import { findRecord, recordKey, rowsOf, startsWith } from "@casewright/engine/draft";
import type { Remark } from "@casewright/engine/remarks";
import type { Address, Path, Project } from "@casewright/schemas";
import { useShallow } from "zustand/shallow";
import { projectStore } from "./open-project";

/** A finished check, and the version of the document that it is about. */
export interface Checked {
  project: Project;
  /** Errors first. */
  diagnostics: Diagnostic[];
}

/** What the solver has to say of one exit, action or page. It is marked there as a warning is. */
export interface Finding {
  severity: "warning";
  at: Address;
  remark: Remark;
}

export type Problem = Diagnostic | Finding;

interface Problems {
  checked?: Checked;
  findings: Finding[];
  byRecord: Map<string, Problem[]>;
}

const NONE: Diagnostic[] = [];
const useStore = projectStore<Problems>(() => ({ findings: [], byRecord: new Map() }));

/** A page is on show nowhere but in its event, so its finding is also marked on that and on its place. */
function ownersOf({ scenario }: Project, { at }: Finding) {
  const page = at.table === "pages" ? rowsOf(scenario, "pages")[at.index] : undefined;
  const event = page && findRecord(scenario, page.event);
  if (event?.table !== "events") return [];
  const place = findRecord(scenario, event.record.npc ?? page?.at ?? event.record.at ?? "");
  return place ? [event, place] : [event];
}

function show(checked: Checked | undefined, findings: Finding[]) {
  const diagnostics = checked?.diagnostics ?? NONE;
  const byRecord = new Map<string, Problem[]>();
  const others = diagnostics.filter((each) => !isError(each));
  for (const problem of [...diagnostics.filter(isError), ...findings, ...others]) {
    const owners = checked && "remark" in problem ? ownersOf(checked.project, problem) : [];
    for (const { table, index } of [problem.at, ...owners])
      addTo(byRecord, recordKey({ table, index }), problem);
  }
  useStore.setState({ checked, findings, byRecord });
}

export const showChecked = (checked: Checked) => show(checked, useStore.getState().findings);

export function showFindings(findings: Finding[]) {
  const state = useStore.getState();
  if (findings.length + state.findings.length > 0) show(state.checked, findings);
}

export const useMarkedFindings = () => useStore(({ findings }) => findings);

/** The latest finished check. It trails the document by a moment. */
export const useChecked = () => useStore(({ checked }) => checked);
export const getChecked = () => useStore.getState().checked;
export const useProblems = () => useStore(({ checked }) => checked?.diagnostics ?? NONE);
export const useErrors = () => useProblems().filter(isError);

/** Hints are listed, but neither counted nor marked on fields and cells. */
export const isErrorOrWarning = ({ severity }: Problem) => severity !== "hint";

const under = ({ byRecord }: Problems, table: Address["table"], index: number, path: Path = []) =>
  byRecord.get(recordKey({ table, index }))?.filter(({ at }) => startsWith(at.path, path)) ?? NONE;

/** The problems of a record, or those at or under a path in it. */
export const useProblemsAt = (table: Address["table"], index: number, path?: Path) =>
  useStore(useShallow((problems) => under(problems, table, index, path)));
