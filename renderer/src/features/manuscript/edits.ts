/** The manuscript's edits of the document, each one undo step that says what it did. */
import { recordAt } from "@casewright/engine/draft";
import {
  type At,
  addSection,
  type Conversion,
  type Converted,
  changeKind,
  convert,
  isTopLevel,
  moveSection,
  type Passage,
  type SectionTable,
  splitAt,
  textAt,
  unmakeSection,
} from "@casewright/engine/manuscript";
import { kindName, nameField, nameOf, writtenName } from "@casewright/engine/prose";
import type { Address, Localized, Project } from "@casewright/schemas";
import { getLanguage } from "../../i18n";
import { toast } from "../../ui";
import {
  addressOf,
  edit,
  getProject,
  getSelection,
  newRecordLabel,
  reveal,
  sameRecord,
  undoButton,
  unusedName,
} from "../../workbench";
import { t } from "./messages";
import { getSections } from "./sections";
import { useManuscript } from "./state";

export const kindOf = (table: At["table"]) =>
  table === "locations" ? t("scene") : kindName(table, getLanguage());

export const nameAt = (at: At) => writtenName(at.table, recordAt(getProject().scenario, at));

/** Such as 书房 › 侦查. */
export const actionName = (at: Address) =>
  `${nameAt(at)} › ${textAt(getProject().scenario, at, [...at.path, "verb"])}`;

/** An edit that may refuse, and then says why. */
function attempt(label: string, recipe: (draft: Project) => Localized | undefined): boolean {
  let refusal: Localized | undefined;
  edit(label, (draft) => {
    refusal = recipe(draft);
  });
  if (refusal) toast(refusal[getLanguage()], { tone: "warning" });
  return !refusal;
}

export function convertPassage(passage: Passage, kind: Conversion): void {
  let made: Converted = {};
  const label = t("make", { kind: t(kind) });
  attempt(label, (draft) => {
    made = convert(draft, passage, kind);
    return made.refusal;
  });
  const values = {
    kind: t(kind),
    name: made.id ? nameOf(getProject().scenario, made.id) : "",
    action: made.action ? actionName(made.action) : "",
  };
  const told = made.id ? (made.action ? "madeBy" : "made") : made.action && "madeOutcome";
  if (told) toast(t(told, values), { tone: "success", action: undoButton() });
}

/** The section that the author is in, or else the first in sight. */
export function currentSection(): At {
  const sections = getSections();
  const selected = sections.find((section) => sameRecord({ ...section, path: [] }, getSelection()));
  return selected ?? sections[useManuscript.getState().top] ?? { table: "head", index: 0 };
}

function editName(id: string, takesFocus = true): void {
  const address = addressOf(id);
  if (address) reveal({ ...address, path: takesFocus ? [nameField(address.table)] : [] });
}

export function insertSection(table: SectionTable, at = currentSection()): void {
  let id = "";
  edit(newRecordLabel(table), (draft) => {
    id = addSection(draft, table, unusedName(table), at);
  });
  editName(id);
}

export function makeHeading(line: Passage, table: SectionTable, takesFocus = true): void {
  let id = "";
  edit(t("make", { kind: kindOf(table) }), (draft) => {
    id = splitAt(draft, line, table);
  });
  if (takesFocus) editName(id);
}

export const makeProse = (at: At, options?: Parameters<typeof unmakeSection>[2]) =>
  attempt(t(options?.joinsScene ? "merge" : "makeProse"), (draft) =>
    unmakeSection(draft, at, options),
  );

export const KINDS = ["locations", "chapters", "npcs", "items", "endings"] as const;

export function makeKind(at: At, table: SectionTable, takesFocus = true): void {
  let id = "";
  attempt(t("make", { kind: kindOf(table) }), (draft) => {
    const made = changeKind(draft, at, table);
    if (typeof made !== "string") return made;
    id = made;
    return undefined;
  });
  if (takesFocus) editName(id, false);
}

/** Swaps a chapter or a scene with its neighbour. */
export function shiftSection(at: At, step: 1 | -1): void {
  const order = getSections().filter(isTopLevel);
  const position = order.findIndex(({ table, index }) => table === at.table && index === at.index);
  if (position < 0 || !order[position + step]) return;
  const id = textAt(getProject().scenario, at, ["id"]);
  edit(t(step < 0 ? "moveUp" : "moveDown"), (draft) =>
    moveSection(draft, at, order[position + (step < 0 ? -2 : 1)]),
  );
  editName(id, false);
}
