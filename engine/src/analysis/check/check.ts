import { LIMITS, type Project, type Scenario, TABLES } from "@casewright/schemas";
import { languageOf, rowsOf } from "../../rules";
import { type Diagnostic, type Report, SEVERITIES, severityOf } from "../diagnostic";
import { allAtOnce, RECORDS_PER_STEP, type Steps } from "../steps";
import { everyRecord, type Row } from "../walk/collect";
import { checkCalls } from "./calls";
import { checkEntry, checkIds } from "./entry";
import { checkAssets, checkRelated, checkUnused } from "./loose-ends";
import { checkPages } from "./pages";
import { checkPlaces, checkReach } from "./places";
import { checkRetries } from "./retries";
import { checkSecrets } from "./secrets";
import { checkSkills } from "./skills";
import { Survey } from "./survey";
import { checkWalkthroughs } from "./walkthroughs";

export interface CheckOptions {
  /** The project's files, by their paths under `assets/`. Without it, assets are not checked. */
  assets?: Iterable<string>;
  walkthroughs?: Project["walkthroughs"];
}

const WHOLE_CHECKS = [
  checkIds,
  checkPlaces,
  checkCalls,
  checkPages,
  checkReach,
  checkSkills,
  checkRetries,
  checkSecrets,
  checkRelated,
  checkUnused,
];

const ORDER: readonly Row["table"][] = ["head", ...TABLES];

const byPlace = (a: Diagnostic, b: Diagnostic) =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
  ORDER.indexOf(a.at.table) - ORDER.indexOf(b.at.table) ||
  a.at.index - b.at.index;

/** `checkScenario` in short steps. */
export function* checkInSteps(
  scenario: Scenario,
  { assets, walkthroughs = {} }: CheckOptions = {},
): Steps<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  const reporter =
    ({ table, index }: Pick<Row, "table" | "index">): Report =>
    (code, path, values, ...offered) => {
      const remedies = offered.flatMap((remedy) => remedy || []);
      diagnostics.push({
        code,
        severity: severityOf(code),
        at: { table, index, path },
        values,
        remedies,
      });
    };
  const report = reporter({ table: "head", index: 0 });

  const count = TABLES.reduce((sum, table) => sum + rowsOf(scenario, table).length, 0);
  if (count > LIMITS.records) {
    report("too-many-records", [], { value: count, limit: LIMITS.records });
    return diagnostics;
  }
  if (rowsOf(scenario, "investigators").length === 0) {
    const name = languageOf({ title: String(scenario.title) }) === "zh" ? "调查员" : "Investigator";
    report(
      "no-investigator",
      ["investigators"],
      {},
      { kind: "create", table: "investigators", name },
    );
  }

  const survey = new Survey(scenario, reporter);
  let done = 0;
  for (const row of everyRecord(scenario)) {
    survey.add(row);
    if (++done % RECORDS_PER_STEP === 0) yield;
  }
  survey.finish();
  for (const entry of survey.entries) {
    checkEntry(survey, entry);
    if (++done % RECORDS_PER_STEP === 0) yield;
  }
  for (const check of WHOLE_CHECKS) {
    check(survey);
    yield;
  }
  if (assets) checkAssets(survey, new Set(assets));
  checkWalkthroughs(survey, walkthroughs);
  return diagnostics.sort(byPlace);
}

/** Every problem, errors first. A scenario with no errors compiles, and plays without fault. */
export const checkScenario = (scenario: Scenario, options?: CheckOptions): Diagnostic[] =>
  allAtOnce(checkInSteps(scenario, options));
