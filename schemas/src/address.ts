import type { TableName } from "./constants";

export type Path = readonly (string | number)[];

/** A place in a scenario: a record, by its position in its table, and a path inside it. */
export interface Address {
  table: TableName | "head";
  /** 0 for the head. */
  index: number;
  path: Path;
}

export const within = (at: Address, ...path: Path): Address => ({
  table: at.table,
  index: at.index,
  path: [...at.path, ...path],
});
