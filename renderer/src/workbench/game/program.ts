import { hasErrors } from "@casewright/engine/analysis";
import { Work } from "@casewright/engine/collections";
import { rowsAlike } from "@casewright/engine/draft";
import { type Party, withGuests } from "@casewright/engine/player";
import { compileInSteps, type Program } from "@casewright/engine/program";
import { isGuest } from "@casewright/engine/sheet";
import type { Scenario } from "@casewright/schemas";
import { getChecked } from "../problems";

/** The scenario as last checked, unless it has errors: one that has cannot be compiled safely. */
export function playableScenario(): Scenario | undefined {
  const checked = getChecked();
  return checked && !hasErrors(checked.diagnostics) ? checked.project.scenario : undefined;
}

let latest: { scenario: Scenario; party: string; work: Work<Program> } | undefined;

/** The same work for as long as nothing but the layout changes. Members who have gone are left out. */
export function compiling(scenario: Scenario, { ids, guests }: Party = { guests: [] }) {
  const cast = withGuests(scenario, guests);
  const left = ids?.filter((id) => cast.investigators?.some((each) => each.id === id));
  const members = left?.length ? left : undefined;
  const party = JSON.stringify({ members, guests });
  if (latest?.party !== party || !playsAlike(latest.scenario, scenario))
    latest = { scenario, party, work: new Work(() => compileInSteps(cast, members)) };
  return latest.work;
}

export const programFor = (scenario: Scenario, party?: Party) =>
  compiling(scenario, party).finish();

export function playsAlike(a: Scenario, b: Scenario): boolean {
  const fields = Object.keys({ ...a, ...b }) as (keyof Scenario)[];
  return fields.every((field) => field === "layout" || a[field] === b[field]);
}

/** A program's own scenario also has its guests. */
export function isCompiledFrom({ scenario: own }: Program, scenario: Scenario): boolean {
  const { investigators = [] } = scenario;
  const cast = own.investigators?.filter((each) => investigators.includes(each) || !isGuest(each));
  return (
    playsAlike({ ...own, investigators: scenario.investigators }, scenario) &&
    rowsAlike(cast ?? [], investigators, () => false)
  );
}
