import type { Page } from "@casewright/schemas";
import { nameOf } from "../../prose";
import { mayTurnItselfOff, watchedIds } from "./auto-pages";
import { claimOf, implies } from "./implication";
import type { Entry, Survey } from "./survey";

/** How many of the highest pages each page is held against. */
const MOST_RIVALS = 50;

function checkEvent(survey: Survey, pages: Entry<Page>[], watched: Set<string>): void {
  const ranked = pages
    .map((entry) => ({ entry, claim: claimOf(entry.record.when) }))
    .sort((a, b) => b.entry.record.page - a.entry.record.page);
  const free = Math.floor(ranked[0]?.entry.record.page ?? 0) + 1;
  ranked.forEach(({ entry, claim }, rank) => {
    const report = survey.reporter(entry);
    const { page: value, event, trigger, once, then } = entry.record;
    if (ranked[rank - 1]?.entry.record.page === value) {
      const label = { zh: `改为第 ${free} 页`, en: `Make it page ${free}` };
      report(
        "duplicate-page",
        ["page"],
        { value, event: survey.named(event) },
        { kind: "set", value: free, label },
      );
      return;
    }
    const rivals = ranked.slice(0, Math.min(rank, MOST_RIVALS));
    const cover = rivals.find((rival) => !rival.entry.record.once && implies(claim, rival.claim));
    if (cover) {
      const higher = cover.entry.record.page;
      report("covered-page", ["when"], { value, higher, event: nameOf(survey.scenario, event) });
    } else if (trigger === "auto" && !once && then?.length && rank <= MOST_RIVALS) {
      const higher = rivals.map((rival) => rival.entry);
      if (mayTurnItselfOff(survey, entry, higher, watched)) return;
      const label = { zh: "设为只执行一次", en: "Make it run once" };
      const values = { value, event: nameOf(survey.scenario, event) };
      report("endless-auto", ["trigger"], values, {
        kind: "set",
        path: ["once"],
        value: true,
        label,
      });
    }
  });
}

export function checkPages(survey: Survey): void {
  const byEvent = new Map<string, Entry<Page>[]>();
  for (const page of survey.sound("pages")) {
    if (!byEvent.has(page.record.event)) byEvent.set(page.record.event, []);
    byEvent.get(page.record.event)?.push(page);
  }
  const watched = watchedIds(survey);
  for (const pages of byEvent.values()) checkEvent(survey, pages, watched);
}
