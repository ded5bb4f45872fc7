import { hasErrors } from "@casewright/engine/analysis";
import { compile, type Program } from "@casewright/engine/program";
import type { Scenario } from "@casewright/schemas";
import { getChecked } from "../problems";

/** The scenario as last checked, unless it has errors: one that has cannot be compiled safely. */
export function playableScenario(): Scenario | undefined {
  const checked = getChecked();
  return checked && !hasErrors(checked.diagnostics) ? checked.project.scenario : undefined;
}

let latest: Program | undefined;

/** The same program for as long as nothing but the layout changes. An investigator who has gone gives way to the first. */
export function programFor(scenario: Scenario, investigatorId?: string): Program {
  const { investigators = [] } = scenario;
  const investigator = investigators.find(({ id }) => id === investigatorId) ?? investigators[0];
  if (!latest || latest.investigator !== investigator || !playsAlike(latest.scenario, scenario)) {
    latest = compile(scenario, investigator?.id);
  }
  return latest;
}

export function playsAlike(a: Scenario, b: Scenario): boolean {
  const fields = Object.keys({ ...a, ...b }) as (keyof Scenario)[];
  return fields.every((field) => field === "layout" || a[field] === b[field]);
}
