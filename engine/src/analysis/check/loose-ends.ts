/** What is never used, and names and files that match nothing. */

import { isBuiltInEnding } from "@casewright/schemas";
import { valueAt } from "../../draft";
import { assetFile } from "../../format";
import { writtenName } from "../../prose";
import { didYouMean } from "../messages/message";
import { changeTo, REMOVE } from "../remedy";
import { label, type Survey } from "./survey";

export function checkUnused(survey: Survey): void {
  const { read, written, raised, reporter } = survey;
  for (const table of ["facts", "switches", "variables", "procedures"] as const) {
    for (const entry of survey.sound(table)) {
      const { id } = entry.record;
      if (read.has(id)) continue;
      if (!written.has(id))
        reporter(entry)("unused", [], { value: label(entry) }, { kind: "delete" });
      else if ((table === "switches" || table === "variables") && id !== survey.scenario.clock) {
        reporter(entry)("never-read", [], { value: label(entry) });
      }
    }
  }
  const inUse = new Set(survey.all("locations").map(({ record }) => valueAt(record, ["region"])));
  for (const region of survey.sound("regions")) {
    if (!inUse.has(region.id))
      reporter(region)("unused", [], { value: label(region) }, { kind: "delete" });
  }
  const paged = new Set(survey.all("pages").map(({ record }) => valueAt(record, ["event"])));
  for (const event of survey.sound("events")) {
    if (!paged.has(event.record.id))
      reporter(event)("no-pages", [], { value: label(event) }, { kind: "add_page" });
  }
  for (const ending of survey.sound("endings")) {
    const { id, when } = ending.record;
    if (when !== undefined || written.has(id) || isBuiltInEnding(id)) continue;
    reporter(ending)("unreachable-ending", ["when"], { value: label(ending) });
  }
  for (const beat of survey.sound("beats")) {
    const { id, status, ready_when: text } = beat.record;
    if (status !== "locked" || raised.has(`${id}:available`) || written.has(id)) continue;
    const prose = text && {
      zh: `“${text}”只是给守秘人看的说明，程序不会读。`,
      en: `"${text}" is prose for the keeper, which play does not read. `,
    };
    const start = { zh: "改为一开始就进行中", en: "Make it start available" };
    reporter(beat)(
      "beat-never-ready",
      ["ready"],
      { value: label(beat), prose },
      { kind: "set", path: ["status"], value: "available", label: start },
    );
  }
}

export function checkRelated(survey: Survey): void {
  if (survey.uses.name.length === 0) return;
  const names = new Set(survey.entries.map(({ table, record }) => writtenName(table, record)));
  for (const { entry, reference } of survey.uses.name) {
    const { id, path } = reference;
    if (names.has(id) || survey.byId.has(id)) continue;
    const guess = survey.guess(id, names, () => names);
    const values = { value: id, guess: didYouMean(guess) };
    survey.reporter(entry)("unmatched-related", path, values, changeTo(guess), {
      kind: "remove",
      path: path.slice(0, -1),
    });
  }
}

/** `files` are paths under `assets/`. */
export function checkAssets(survey: Survey, files: ReadonlySet<string>): void {
  const unused = new Set(files);
  for (const entry of survey.entries) {
    for (const { name, path } of entry.found.assets ?? []) {
      const file = assetFile(name);
      unused.delete(file);
      if (files.has(file)) continue;
      const guess = survey.guess(file, files, () => files);
      const removal = path.at(-1) === "show" ? { ...REMOVE, path: path.slice(0, -1) } : REMOVE;
      survey.reporter(entry)(
        "missing-asset",
        path,
        { value: name, guess: didYouMean(guess) },
        // In prose, either would take the whole text with it.
        ...(valueAt(entry.record, path) === name ? [changeTo(guess), removal] : []),
      );
    }
  }
  for (const value of unused)
    survey.reporter({ table: "head", index: 0 })("unused-asset", ["assets"], { value });
}
