import { describeAddress } from "@casewright/engine/prose";
import { recordAt, startsWith, valueAt } from "@casewright/engine/rules";
import { type Address, type Path, within } from "@casewright/schemas";
import { useState } from "react";
import {
  edit,
  fieldKey,
  fieldProps,
  getPlace,
  getProject,
  getVoice,
  type Revealed,
  reveal,
  useDocument,
  useRevealed,
  writeAt,
} from "../document";
import { Cursor } from "./cursor";
import { t } from "./messages";
import { withValue } from "./paths";

export const editLabel = (at: Address) => t("change", { what: describeAddress(getVoice(), at) });

/** A cursor on a whole record, or on the head. Writes go by what the document holds at the time. */
export function useRecordCursor<Value>(table: Address["table"], index: number): Cursor<Value> {
  const at: Address = { table, index, path: [] };
  const record = useDocument((project) => recordAt(project.scenario, at));
  return new Cursor<Value>(record, {
    at,
    change(path, next, merge) {
      const now = recordAt(getProject().scenario, at);
      const [before, field] = [valueAt(now, path), path.slice(0, 1)];
      const after = next(before);
      if (now === undefined || after === before) return;
      const value = valueAt(withValue(now, path, after), field);
      const changed = within(at, ...path);
      edit(editLabel(changed), (draft) => writeAt(draft, within(at, ...field), value), {
        mergeKey: merge ? fieldKey(changed) : undefined,
      });
    },
  });
}

type Located = { at: Address };

/** Lets `reveal` find the element. */
export const anchor = ({ at }: Partial<Located>) => at && fieldProps(at);

/** The rest of the way from a field to an address inside it. */
export function pathFrom({ at }: Located, target: Address | null | undefined): Path | undefined {
  const inside =
    target?.table === at.table && target.index === at.index && startsWith(target.path, at.path);
  return inside ? target.path.slice(at.path.length) : undefined;
}

/**
 * Calls `open` for each request to reveal something inside the fields. It runs during rendering, so
 * that all the nested parts on the way open at once: it may only set the caller's own state.
 */
export function useOpenOnReveal(fields: Located[], open: (rest: Path, request: Revealed) => void) {
  const revealed = useRevealed();
  const [seen, setSeen] = useState<number>();
  if (!revealed || revealed.serial === seen) return;
  setSeen(revealed.serial);
  const rest = fields.map((field) => pathFrom(field, revealed.address)).find(Boolean);
  if (rest) open(rest, revealed);
}

/** Opens and focuses a field that an edit has just brought about. */
export const revealField = ({ at }: Located) => reveal(at, { view: getPlace().view });
