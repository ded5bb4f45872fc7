import { idAt, type Section, sectionsOf } from "@casewright/engine/manuscript";
import type { Scenario } from "@casewright/schemas";
import { perProject, steadyVersion, useDocument } from "../../workbench";

export interface KeyedSection extends Section {
  /** Stays with the record when its row shifts, or its id changes. */
  key: number;
  /** Its table and id, told apart from a duplicate's. */
  name: string;
}

const alike = (a: KeyedSection, b: KeyedSection | undefined) =>
  a.name === b?.name && a.index === b.index && a.depth === b.depth && a.near === b.near;

const latest = perProject((): { scenario?: Scenario; sections: KeyedSection[] } => ({
  sections: [],
}));

let lastKey = 0;

function keyed(scenario: Scenario): KeyedSection[] {
  const last = latest();
  if (last.scenario === scenario) return last.sections;
  const names = new Set<string>();
  const named = sectionsOf(scenario).map((section) => {
    const own = section.table === "head" ? "head" : `${section.table} ${idAt(scenario, section)}`;
    const name = names.has(own) ? `${own} ${section.index}` : own;
    names.add(name);
    return { ...section, name };
  });
  const rowOf = ({ table, index }: Section) => `${table}/${index}`;
  const keys = new Map(
    last.sections.map((old) => [names.has(old.name) ? old.name : rowOf(old), old.key]),
  );
  const sections = named.map((section) => ({
    ...section,
    key: keys.get(section.name) ?? keys.get(rowOf(section)) ?? ++lastKey,
  }));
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
