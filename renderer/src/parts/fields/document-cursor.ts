import { recordAt, startsWith, valueAt } from "@casewright/engine/draft";
import { writeAt } from "@casewright/engine/edit";
import { describeAddress } from "@casewright/engine/prose";
import type { Address, Path } from "@casewright/schemas";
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
  trackRecord,
  useDocument,
  useRevealed,
} from "../../workbench";
import { Cursor } from "./cursor";
import { followPath } from "./following";
import { t } from "./messages";
import { withValue } from "./paths";

export const editLabel = (at: Address) => t("change", { what: describeAddress(getVoice(), at) });

/**
 * A cursor on a whole record, or on the head. Writes go by what the document holds at the time: to
 * the same record and list entry wherever it then stands, and nowhere if it is gone.
 */
export function useRecordCursor<Value>(table: Address["table"], index: number): Cursor<Value> {
  const record = useDocument((project) => recordAt(project.scenario, { table, index }));
  const where = trackRecord<Address>({ table, index, path: [] });
  const locate = (path: Path): Address => {
    const at = where();
    const moved = at && followPath(record, recordAt(getProject().scenario, at), path);
    return at && moved ? { ...at, path: moved } : { table, index: -1, path };
  };
  return new Cursor<Value>(record, {
    locate,
    change(written, next, merge) {
      const changed = locate(written);
      const { path } = changed;
      const now = recordAt(getProject().scenario, changed);
      const [before, field] = [valueAt(now, path), path.slice(0, 1)];
      if (changed.index < 0 || now === undefined) return;
      const after = next(before);
      if (after === before) return;
      const value = valueAt(withValue(now, path, after), field);
      edit(editLabel(changed), (draft) => writeAt(draft, { ...changed, path: field }, value), {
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
