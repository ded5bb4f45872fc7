import { rowsOf } from "@casewright/engine/draft";
import { createPage, deleteRecords } from "@casewright/engine/edit";
import type { Page, Project } from "@casewright/schemas";
import { withEntryMoved } from "../../parts/fields";

export interface PageEntry {
  /** In the table of all pages. */
  index: number;
  number: number;
}

/** The pages of one event, lowest first. */
export function pagesOf(table: readonly (Page | null)[], event: string | undefined): PageEntry[] {
  const pages: PageEntry[] = [];
  table.forEach((record, index) => {
    if (event === undefined || record?.event !== event) return;
    pages.push({ index, number: typeof record.page === "number" ? record.page : 0 });
  });
  return pages.sort((a, b) => a.number - b.number);
}

/** Hands the event's own numbers out again in a new order, so that 10, 20, 30 stay 10, 20, 30. */
function renumber(draft: Project, order: readonly PageEntry[], pool: readonly PageEntry[]): void {
  let previous = Number.NEGATIVE_INFINITY;
  order.forEach(({ index }, position) => {
    const wanted = pool[position]?.number ?? previous;
    previous = wanted > previous ? wanted : previous + 1;
    const record = rowsOf(draft.scenario, "pages")[index];
    if (record) record.page = previous;
  });
}

export function movePage(draft: Project, pages: readonly PageEntry[], from: number, to: number) {
  renumber(draft, withEntryMoved(pages, from, to), pages);
}

/** The copy stands just above the original. Returns its index in the table. */
export function copyPage(draft: Project, pages: readonly PageEntry[], position: number): number {
  const original = rowsOf(draft.scenario, "pages")[pages[position]?.index ?? -1];
  const { index } = createPage(draft, original?.event ?? "", original);
  renumber(draft, pages.toSpliced(position + 1, 0, { index, number: 0 }), pages);
  return index;
}

/** Returns the index that a neighbouring page then has, if one is left. */
export function removePage(draft: Project, pages: readonly PageEntry[], position: number) {
  const removed = pages[position];
  if (!removed) return undefined;
  const rest = pages.toSpliced(position, 1);
  renumber(draft, rest, pages);
  deleteRecords(draft, [{ table: "pages", index: removed.index }]);
  const neighbour = rest[Math.max(0, position - 1)]?.index;
  return neighbour !== undefined && neighbour > removed.index ? neighbour - 1 : neighbour;
}
