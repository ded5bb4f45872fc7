import type { Address } from "@casewright/schemas";
import { editAt, select } from "../../workbench";
import { useFileDrop } from "./files";
import { t } from "./messages";

const PICTURED: Address["table"][] = ["locations", "items", "npcs", "facts", "pages"];

/** Props for whatever stands for a record: a picture dropped on it becomes the record's. */
export function usePictureDrop(record: Pick<Address, "table" | "index"> | false) {
  const at = record && PICTURED.includes(record.table) && { ...record, path: ["image"] };
  const setPicture = (asset: string) => {
    if (!at) return;
    editAt(t("setPicture"), at, asset, { merge: false });
    // A card or a row does not show the picture; the inspector does.
    select(at);
  };
  return useFileDrop(at ? setPicture : undefined);
}
