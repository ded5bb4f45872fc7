import { idAt, type Section, sectionsOf } from "@casewright/engine/manuscript";
import type { Scenario } from "@casewright/schemas";
import { perProject, steadyVersion, useDocument } from "../../workbench";

export interface KeyedSection extends Section {
  /** Stays with the record when its row shifts. */
  key: string;
}

const alike = (a: KeyedSection, b: KeyedSection | undefined) =>
  a.key === b?.key && a.index === b.index && a.depth === b.depth && a.near === b.near;

const latest = perProject((): { scenario?: Scenario; sections: KeyedSection[] } => ({
  sections: [],
}));

function keyed(scenario: Scenario): KeyedSection[] {
  const last = latest();
  if (last.scenario === scenario) return last.sections;
  const taken = new Set<string>();
  const sections = sectionsOf(scenario).map((section) => {
    const named = section.table === "head" ? "head" : `${section.table} ${idAt(scenario, section)}`;
    const key = taken.has(named) ? `${named} ${section.index}` : named;
    taken.add(key);
    return { ...section, key };
  });
  last.scenario = scenario;
  const isSame =
    sections.length === last.sections.length &&
    sections.every((section, position) => alike(section, last.sections[position]));
  if (!isSame) last.sections = sections;
  return last.sections;
}

/** The same list until a section comes, goes or moves. */
export const useSections = () => useDocument(({ scenario }) => keyed(steadyVersion(scenario)));
export const getSections = () => keyed(steadyVersion(useDocument.getState().scenario));
