/** The checks that go record by record, once the survey is whole. */
import { BUILT_IN_IDS, RESERVED_IDS } from "@casewright/schemas";
import { RECORDS_PER_STEP, type Steps } from "../../collections";
import type { Code, Report } from "../diagnostic";
import type { Reference } from "../walk/visitor";
import { checkMark, checkMarkCanHold } from "./marks";
import { checkReference, isValidId } from "./references";
import { type Entry, label, type Survey } from "./survey";

export function checkIds(survey: Survey): void {
  const report = (entry: Entry, code: Code, other?: Entry) =>
    survey.reporter(entry)(
      code,
      ["id"],
      { value: entry.id, other: other && label(other) },
      { kind: "new_id" },
    );
  const builtIn = BUILT_IN_IDS.flatMap((id) => survey.byId.get(id) ?? []);
  for (const entry of builtIn) {
    if (entry.table !== "endings" || RESERVED_IDS.includes(entry.id ?? ""))
      report(entry, "reserved-id");
  }
  for (const entry of survey.duplicates) {
    if (entry.id && isValidId(entry.id)) report(entry, "duplicate-id", survey.byId.get(entry.id));
  }
}

/** True if it is a flag, and one that it may name. */
function checkUse(
  survey: Survey,
  entry: Pick<Entry, "record">,
  reference: Reference,
  report: Report,
): boolean {
  const { role } = reference;
  if (role === "take" || role === "name" || role === "layout") return false;
  // A link to nothing reads as its words.
  if (role === "link" || role === "bookmark") return false;
  if (role === "mark" || role === "switch") return checkMark(survey, entry, reference, report);
  return checkReference(survey, entry, reference, role, report) && role === "self_switch";
}

/** Passes over the records that had no problem, unless something that they use has changed. */
export function* checkEntries(survey: Survey): Steps<void> {
  const { entries, shaken, diagnostics } = survey;
  const isShaken = ({ id, other }: Reference) => shaken.has(id) || shaken.has(other ?? "");
  let done = 0;
  for (const entry of entries) {
    if (entry.proven && shaken.size === 0) continue;
    if (!entry.proven || entry.found.references.some(isShaken)) {
      const reported = diagnostics.length;
      checkEntry(survey, entry);
      entry.proven = diagnostics.length === reported;
    }
    if (++done % RECORDS_PER_STEP === 0) yield;
  }
  shaken.clear();
}

function checkEntry(survey: Survey, entry: Entry): void {
  const report = survey.reporter(entry);
  const { findings = [], references } = entry.found;
  for (const finding of findings) report(...finding);
  for (const reference of references) {
    if (checkUse(survey, entry, reference, report))
      checkMarkCanHold(survey, entry, reference, report);
  }
}
