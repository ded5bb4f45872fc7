import type { Address } from "@casewright/schemas";
import { useRef } from "react";
import { followRecord, sameRecord } from "./follow";
import { getProject } from "./store";

/**
 * Rows shift under an open field or dialog when the files change from outside. The result gives the
 * address that the same record has by then, or null if it is gone.
 */
export function trackRecord<At extends Pick<Address, "table" | "index">>(at: At): () => At | null {
  const before = getProject();
  return () => {
    const now = followRecord({ path: [], ...at }, before, getProject());
    return now && (now.index === at.index ? at : { ...at, index: now.index });
  };
}

/** A React key for the editor of a record: it changes with the record, and not with its row. */
export function useRecordKey(at: Pick<Address, "table" | "index"> | undefined): number {
  const shown = useRef<{ key: number; where?: () => Address | null }>({ key: 0 });
  const address = at && { table: at.table, index: at.index, path: [] };
  const key = shown.current.key + (sameRecord(shown.current.where?.(), address) ? 0 : 1);
  shown.current = { key, where: address && trackRecord(address) };
  return key;
}
