import type { Scenario } from "@casewright/schemas";
import { addTo } from "../collections";
import { rowsOf } from "../draft";

export interface Section {
  table: "chapters" | "locations";
  index: number;
}

/** The chapters and locations as the book has them. A chapter whose location is gone comes last. */
export function readingOrder(scenario: Scenario): Section[] {
  const locations = rowsOf(scenario, "locations");
  const ids = new Set(locations.map((location) => location?.id));
  const chaptersBefore = new Map<string | undefined, Section[]>();
  rowsOf(scenario, "chapters").forEach((chapter, index) => {
    const before =
      chapter?.before !== undefined && ids.has(chapter.before) ? chapter.before : undefined;
    addTo(chaptersBefore, before, { table: "chapters", index });
  });
  const sections = locations.flatMap((location, index): Section[] => {
    // Of two locations with one id, the first has the chapters.
    const chapters =
      location?.id !== undefined && ids.delete(location.id) ? chaptersBefore.get(location.id) : [];
    return [...(chapters ?? []), { table: "locations", index }];
  });
  return sections.concat(chaptersBefore.get(undefined) ?? []);
}
