import type { Address, Localized, Project } from "@casewright/schemas";
import type { Remedy } from "../analysis";
import { applyRemedy } from "../edit";

/** A plain change that has been checked to mend one finding, and to break nothing. */
export interface Cure {
  kind: "need" | "way_back" | "retry" | "second_source" | "set_out";
  /** What it mends: the trap or the cause at `at`, or the need for luck. */
  mends: "trap" | "cause" | "luck";
  at: Address;
  label: Localized;
  /** False where neither verdict could rule out further traps: then the solver only found none. */
  proved: boolean;
  /** Their addresses are those of the scenario that was solved. */
  edits: { at: Address; remedy: Remedy }[];
}

export function applyCure(draft: Project, { edits }: Pick<Cure, "edits">): void {
  for (const { at, remedy } of edits) applyRemedy(draft, at, remedy);
}
