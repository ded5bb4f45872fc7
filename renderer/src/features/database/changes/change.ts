import type { Localized } from "@casewright/schemas";
import type { Column } from "../cells/columns";

export interface CellChange {
  column: Column;
  before: unknown;
  value: unknown;
  text: string;
}

export interface RowChange {
  row: number;
  index?: number;
  id: string;
  name: string;
  cells: CellChange[];
}

export interface Refusal {
  row: number;
  column?: Column;
  cause: Localized;
}
