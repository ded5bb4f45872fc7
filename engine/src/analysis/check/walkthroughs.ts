import { BUILT_IN_IDS, type Path, type Project, Walkthrough } from "@casewright/schemas";
import { valueAt } from "../../draft";
import type { Report } from "../diagnostic";
import { quote } from "../messages/message";
import { namedField, pathText } from "../messages/names";
import { perRecord, referencesInWalkthrough } from "../walk/collect";
import { checkerFor } from "./shape";
import type { Survey } from "./survey";

/** Only warnings: a broken walkthrough does not keep the scenario from playing. */
export function checkWalkthroughs(survey: Survey, walkthroughs: Project["walkthroughs"]): void {
  const report: Report = survey.reporter({ table: "head", index: 0 });
  for (const [file, walkthrough] of Object.entries(walkthroughs)) {
    const issue = firstIssue("head", walkthrough);
    if (issue) {
      const values = {
        file,
        step: issue[0] === "steps" && issue.length > 1 ? stepName(Number(issue[1]) + 1) : undefined,
        field: issue.length > 0 ? { ...namedField(issue), written: pathText(issue) } : "JSON",
        value: quote(valueAt(walkthrough, issue) ?? null),
      };
      report("bad-walkthrough", ["walkthroughs", file, ...issue], values);
      continue;
    }
    for (const [code, path, values] of strayFields("head", walkthrough))
      report(code, ["walkthroughs", file, ...path], values);
    const told = new Set<string>();
    for (const { id, role, path } of referencesInWalkthrough(walkthrough)) {
      if (role === "name" || role === "placeholder" || told.has(id)) continue;
      if (survey.byId.has(id) || survey.raised.has(id) || BUILT_IN_IDS.includes(id)) continue;
      // A step may try what does not exist, to see it refused.
      if (valueAt(walkthrough, [...path.slice(0, 2), "refused"])) continue;
      told.add(id);
      report("stale-walkthrough", ["walkthroughs", file, ...path], {
        file,
        value: survey.named(id),
      });
    }
  }
}

const stepName = (step: number) => ({ zh: `第 ${step} 步`, en: `, step ${step}` });

const firstIssue = perRecord(
  (_, walkthrough) => (Walkthrough.safeParse(walkthrough).error?.issues[0]?.path as Path) ?? false,
);

/** For one of the right shape. A misspelt `expect` would otherwise pass for ever, unnoticed. */
const strayFields = perRecord((_, walkthrough) => {
  const findings: Parameters<Report>[] = [];
  checkerFor(Walkthrough)(walkthrough, [], (...finding) => findings.push(finding));
  return findings.filter(([code]) => code === "unknown-field" || code === "two-forms");
});
