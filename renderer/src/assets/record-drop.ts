import type { Address } from "@casewright/schemas";
import type { DragEvent } from "react";
import { editAt, select } from "../document";
import { toast } from "../ui";
import { isFileDrag, useFileDrop } from "./files";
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

/** Props for the window. The browser would open a stray file in place of the editor. */
export const strayFileGuard = {
  onDragOver: (event: DragEvent) => isFileDrag(event) && event.preventDefault(),
  onDrop(event: DragEvent) {
    if (!isFileDrag(event) || event.defaultPrevented) return;
    event.preventDefault();
    toast(t("strayFile"));
  },
};
