import { rowsOf } from "@casewright/engine/draft";
import {
  describeCondition,
  phrase,
  plainText,
  recordName,
  type Voice,
  words,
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

/** A record's name. A rule with none goes by its hour or its condition. */
export function recordTitle(voice: Voice, table: TableName, index: number): string {
  const rule = table === "rules" ? rowsOf(voice.scenario, table)[index] : undefined;
  if (!rule || writtenName(table, rule)) return recordName(voice, table, index);
  return plainText(
    rule.daily
      ? phrase(voice, { zh: "每天 {0}", en: "Daily at {0}" }, words(rule.daily))
      : describeCondition(voice, rule.when),
  );
}
