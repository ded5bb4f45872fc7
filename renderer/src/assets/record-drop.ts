import type { Address } from "@casewright/schemas";
import { editAt } from "../document";
import { useFileDrop } from "./files";
import { t } from "./messages";

const PICTURED: Address["table"][] = ["locations", "items", "npcs", "facts", "pages"];

/** Props for whatever stands for a record: a picture dropped on it becomes the record's. */
export function usePictureDrop({ table, index }: Pick<Address, "table" | "index">) {
  const setPicture = (asset: string) =>
    editAt(t("setPicture"), { table, index, path: ["image"] }, asset, { merge: false });
  return useFileDrop(PICTURED.includes(table) ? setPicture : undefined);
}
