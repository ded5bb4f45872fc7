import type { Address } from "@casewright/schemas";
import { tableOf, textField, useDocument } from "../../workbench";

/** The id of the event whose page holds the field, if a page does. */
export const useOwningEvent = (at: Address) =>
  useDocument((project) =>
    at.table === "pages" ? textField(tableOf(project, "pages")[at.index], "event") : undefined,
  );
