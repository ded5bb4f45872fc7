/** Many games, played by a model of players who know only what they are shown. */
export type { Spread } from "./counts";
export { type Comparison, compareTables } from "./findings";
export * from "./remarks";
export { type TableResult, tableWalkthrough } from "./table";
export * from "./tally";
