import type { Line } from "@casewright/engine/import";

/** By a style's name in lower case. All but the title are those of our own book. */
const ROLES = new Map<string, Line["role"]>([
  ["title", "title"],
  ["标题", "title"],
  ["location heading", "scene"],
  ["person heading", "person"],
  ["ending heading", "ending"],
  ["handout heading", "handout"],
  ["item heading", "minor"],
  ["event heading", "minor"],
  ["investigator heading", "minor"],
]);

/** What a paragraph style's name says that its paragraph is. */
export const roleOf = (style: string): Pick<Line, "role"> =>
  ROLES.has(style) ? { role: ROLES.get(style) } : {};
