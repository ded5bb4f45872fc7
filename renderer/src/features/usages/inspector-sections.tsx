import { type RecordAt, useEventOrSelf } from "../../workbench";
import { Usages } from "./Usages";

export function Footer(record: RecordAt) {
  const { table, index } = useEventOrSelf(record);
  return table !== "head" && <Usages table={table} index={index} />;
}
