import { rowsOf } from "@casewright/engine/draft";
import {
  describeCondition,
  plainText,
  recordName,
  type Voice,
  writtenName,
} from "@casewright/engine/prose";
import type { TableName } from "@casewright/schemas";
import { getLanguage, useLanguage } from "../../i18n";
import { getProject, steadyVersion, useDocument } from "./store";

export const getVoice = (): Voice => ({ scenario: getProject().scenario, language: getLanguage() });

/** Renders its caller again on every edit. */
export const useVoice = (): Voice => ({
  scenario: useDocument((project) => project.scenario),
  language: useLanguage(),
});

/** For one that shows no description or prose: typing those does not render it again. */
export const useSteadyVoice = (): Voice => ({
  scenario: useDocument((project) => steadyVersion(project.scenario)),
  language: useLanguage(),
});

/** A record's name. A rule with none goes by its condition. */
export function recordTitle(voice: Voice, table: TableName, index: number): string {
  const rule = table === "rules" ? rowsOf(voice.scenario, table)[index] : undefined;
  return rule && !writtenName(table, rule)
    ? plainText(describeCondition(voice, rule.when))
    : recordName(voice, table, index);
}
