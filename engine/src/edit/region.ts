import type { Project } from "@casewright/schemas";
import { rowsOf } from "../draft";

/** Joining a first region opens travel; leaving ends it, since travel needs a region. */
export function setRegion(draft: Project, id: string, region: string | undefined): void {
  const location = rowsOf(draft.scenario, "locations").find((row) => row?.id === id);
  if (!location) return;
  if (region === undefined) {
    delete location.region;
    delete location.travel;
    return;
  }
  if (location.region === undefined) location.travel ??= true;
  location.region = region;
}
