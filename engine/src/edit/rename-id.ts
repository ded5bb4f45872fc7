import {
  BUILT_IN_IDS,
  Id,
  isBuiltInEnding,
  type Localized,
  type Project,
  RESERVED_IDS,
  type Scenario,
  TABLES,
} from "@casewright/schemas";
import { findUsages, type Named, recordsByName, type Usage } from "../analysis";
import { recordAt, rowsOf, valueAt } from "../draft";
import { kindName, writtenName } from "../prose";
import { pathOf, renameKey, setAt, usagePath } from "./paths";
import { rewritten } from "./rewrite";
import { snapshot } from "./snapshot";

/** Searches afresh, since a recipe may have changed the tables in place. */
function holderOf(scenario: Scenario, id: string) {
  for (const table of TABLES) {
    const rows = rowsOf(scenario, table);
    const index = rows.findIndex((record) => record?.id === id);
    if (index >= 0) return { table, index, record: rows[index] };
  }
  return undefined;
}

/** Why a record cannot have the id `to`, if it cannot. Give `from` for a record that has one now. */
export function idRefusal(scenario: Scenario, to: string, from?: string): Localized | undefined {
  if (to === from) return undefined;
  if (!Id.safeParse(to).success) {
    return {
      zh: "编号不能为空，也不能含有空格或 : # { }。",
      en: "An id cannot be empty, or hold spaces or any of : # { }.",
    };
  }
  if (BUILT_IN_IDS.includes(to)) {
    return { zh: `“${to}”是保留的编号。`, en: `The id "${to}" is reserved.` };
  }
  const now = snapshot(scenario);
  if (from && isBuiltInEnding(from) && holderOf(now, from)?.table === "endings") {
    return {
      zh: `“${from}”是内置结局，编号不能改。`,
      en: `"${from}" is a built-in ending, and keeps its id.`,
    };
  }
  const holder = holderOf(now, to);
  if (holder) {
    const name = writtenName(holder.table, holder.record) || to;
    return {
      zh: `${kindName(holder.table, "zh")}“${name}”已经在用编号“${to}”。`,
      en: `The ${kindName(holder.table, "en").toLowerCase()} "${name}" already has the id "${to}".`,
    };
  }
  const setters = findUsages(
    { scenario: now, walkthroughs: {} },
    ({ id, role, word, access }) =>
      id === to &&
      access === "write" &&
      word === undefined &&
      (role === "mark" || role === "switch"),
  );
  if (setters.length === 0) return undefined;
  return {
    zh: `“${to}”已经是一个未登记开关的编号。`,
    en: `"${to}" is already in use as an undeclared switch.`,
  };
}

/** Makes the chosen uses of one id name another. */
export function redirect(
  draft: Project,
  from: string,
  to: string,
  chosen: (usage: Usage) => boolean,
) {
  const ids = new Map([[from, to]]);
  for (const usage of findUsages(snapshot(draft), ({ id }) => id === from).filter(chosen)) {
    const path = usagePath(usage);
    if (usage.role === "layout") renameKey(draft, path, to);
    else setAt(draft, path, rewritten(valueAt(draft, path), usage, ids));
  }
}

/** Changes an id and every use of it, or refuses and changes nothing. */
export function renameId(draft: Project, from: string, to: string): Localized | undefined {
  const now = snapshot(draft);
  const refusal = idRefusal(now.scenario, to, from);
  if (refusal || from === to) return refusal;
  const found = holderOf(now.scenario, from);
  // With a record of that name, `from` in a name's place is the name, and stays.
  const isName = recordsByName(now.scenario, new Set([from])).has(from);
  // `pc` and `here` keep their meaning, whichever record wrongly has them as its id.
  if (!RESERVED_IDS.includes(from))
    redirect(draft, from, to, ({ role, at }) => role !== "name" || !isName || !at);
  if (found) setAt(draft, pathOf({ ...found, path: ["id"] }), to);
  return undefined;
}

/** As `renameId`, for a record that may have no id, or an earlier record's: then it has no uses to update. */
export function changeId(draft: Project, target: Named, to: string): Localized | undefined {
  const now = snapshot(draft.scenario);
  const from = recordAt(now, target)?.id;
  const holder = typeof from === "string" ? holderOf(now, from) : undefined;
  if (from && holder?.table === target.table && holder.index === target.index) {
    return renameId(draft, from, to);
  }
  const refusal = idRefusal(now, to);
  if (!refusal) setAt(draft, pathOf({ ...target, path: ["id"] }), to);
  return refusal;
}
