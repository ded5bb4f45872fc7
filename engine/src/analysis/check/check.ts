import { LIMITS, type Project, type Scenario, TABLES } from "@casewright/schemas";
import { allAtOnce, type Steps } from "../../collections";
import { rowsOf } from "../../draft";
import { languageOf } from "../../format";
import { type Diagnostic, SEVERITIES } from "../diagnostic";
import { checkCalls } from "./calls";
import { checkDays } from "./days";
import { checkEntries, checkIds } from "./entry";
import { checkFights } from "./fights";
import { checkAssets, checkRelated, checkUnused } from "./loose-ends";
import { checkPages } from "./pages";
import { checkPlaces, checkReach } from "./places";
import { checkRetries } from "./retries";
import { checkSecrets } from "./secrets";
import { checkSkills } from "./skills";
import { byPosition, Survey } from "./survey";
import { checkWalkthroughs } from "./walkthroughs";

export interface CheckOptions {
  /** The project's files, by their paths under `assets/`. Without it, assets are not checked. */
  assets?: Iterable<string>;
  walkthroughs?: Project["walkthroughs"];
}

function checkParty(survey: Survey): void {
  const count = survey.all("investigators").length;
  for (const head of survey.all("head")) {
    const value = head.found.sound && survey.scenario.party?.min;
    if (value && count > 0 && value > count)
      survey.reporter(head)("short-party", ["party", "min"], { value, count });
  }
}

const WHOLE_CHECKS: ((survey: Survey) => Steps<void> | void)[] = [
  checkIds,
  checkPlaces,
  checkCalls,
  checkPages,
  checkReach,
  checkSkills,
  checkDays,
  checkFights,
  checkParty,
  checkRetries,
  checkSecrets,
  checkRelated,
  checkUnused,
];

const byPlace = (a: Diagnostic, b: Diagnostic) =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || byPosition(a.at, b.at);

/**
 * `checkScenario` in short steps. Given the same `survey` for each version of an immutable scenario,
 * it redoes little but what changed. Starting on a version gives up any check still under way.
 */
export function* checkInSteps(
  scenario: Scenario,
  { assets, walkthroughs = {} }: CheckOptions = {},
  survey = new Survey(),
): Steps<Diagnostic[]> {
  survey.begin(scenario);
  const { diagnostics } = survey;
  const report = survey.reporter({ table: "head", index: 0 });

  const count = TABLES.reduce((sum, table) => sum + rowsOf(scenario, table).length, 0);
  if (count > LIMITS.records) {
    report("too-many-records", [], { value: count, limit: LIMITS.records });
    return diagnostics;
  }
  if (rowsOf(scenario, "investigators").length === 0) {
    const name = { zh: "调查员", en: "Investigator" }[
      languageOf({ title: String(scenario.title) })
    ];
    report(
      "no-investigator",
      ["investigators"],
      {},
      { kind: "create", table: "investigators", name },
    );
  }

  yield* survey.follow();
  yield* checkEntries(survey);
  for (const check of WHOLE_CHECKS) {
    yield* check(survey) ?? [];
    yield;
  }
  if (assets) checkAssets(survey, new Set(assets));
  yield;
  checkWalkthroughs(survey, walkthroughs);
  return diagnostics.sort(byPlace);
}

/** Every problem, errors first. A scenario with no errors compiles, and plays without fault. */
export const checkScenario = (scenario: Scenario, options?: CheckOptions): Diagnostic[] =>
  allAtOnce(checkInSteps(scenario, options));
