import type { TableResult } from "./table";

export type Keys = (table: TableResult) => string[];

/** The middle value, and those that a tenth of the tables fall below and above. */
export interface Spread {
  mean: number;
  low: number;
  median: number;
  high: number;
}

export const rounded = (value: number) => Math.round(value * 1e6) / 1e6 || 0;

export function spreadOf(values: number[]): Spread {
  const sorted = Float64Array.from(values).sort();
  const at = (share: number) => rounded(sorted[Math.floor(share * (sorted.length - 1))] ?? 0);
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return { mean: rounded(mean), low: at(0.1), median: at(0.5), high: at(0.9) };
}

/** How many tables have each key, most first. */
export function countsOf(tables: TableResult[], keys: Keys): Map<string, number> {
  const counts = new Map<string, number>();
  for (const table of tables)
    for (const key of new Set(keys(table))) counts.set(key, (counts.get(key) ?? 0) + 1);
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

export const endingKeys: Keys = ({ ending }) => (ending === undefined ? [] : [ending]);
