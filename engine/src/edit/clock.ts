import { type Project, translator } from "@casewright/schemas";
import { rowsOf } from "../draft";
import { languageOf } from "../format";
import { writtenName } from "../prose";
import { createRecord } from "./create";

/** Gives the scenario a clock that runs. A clock that was stopped gets its variable and settings back. */
export function startClock(draft: Project): void {
  const { scenario } = draft;
  const name = translator(languageOf(scenario))({ zh: "时间", en: "Time" });
  const known = rowsOf(scenario, "variables").find((row) => writtenName("variables", row) === name);
  scenario.clock = known?.id ?? createRecord(draft, "variables", name).id;
  scenario.clock_start ??= "20:00";
  scenario.time ??= 5;
}
