/** The checks that go record by record, once the survey is whole. */
import { BUILT_IN_ENDINGS, RESERVED_IDS } from "@casewright/schemas";
import type { Report } from "../diagnostic";
import type { Reference } from "../walk/visitor";
import { checkMark, checkMarkCanHold } from "./marks";
import { checkReference, isValidId } from "./references";
import { type Entry, label, type Survey } from "./survey";

function checkId(survey: Survey, entry: Entry, report: Report): void {
  const { id, table } = entry;
  if (id === undefined) return;
  const first = survey.byId.get(id);
  const isEnding = table !== "endings" && BUILT_IN_ENDINGS.some((ending) => ending === id);
  if (isEnding || RESERVED_IDS.includes(id)) {
    report("reserved-id", ["id"], { value: id }, { kind: "new_id" });
  } else if (first && first !== entry && isValidId(id)) {
    report("duplicate-id", ["id"], { value: id, other: label(first) }, { kind: "new_id" });
  }
}

/** True if it is a flag, and one that it may name. */
export function checkUse(
  survey: Survey,
  entry: Pick<Entry, "record">,
  reference: Reference,
  report: Report,
): boolean {
  const { role } = reference;
  if (role === "take" || role === "name" || role === "layout") return false;
  if (role === "mark" || role === "switch") return checkMark(survey, entry, reference, report);
  return checkReference(survey, entry, reference, role, report) && role === "self_switch";
}

export function checkEntry(survey: Survey, entry: Entry): void {
  const report = survey.reporter(entry);
  const { findings = [], references } = entry.found;
  for (const finding of findings) report(...finding);
  checkId(survey, entry, report);
  for (const reference of references) {
    if (checkUse(survey, entry, reference, report))
      checkMarkCanHold(survey, entry, reference, report);
  }
}
