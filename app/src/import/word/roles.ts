import type { Line } from "@casewright/engine/import";

/** What a paragraph style's name says that its paragraph is. */
export const roleOf = (style: string): Pick<Line, "role"> =>
  style === "title" || style === "标题" ? { role: "title" } : {};
