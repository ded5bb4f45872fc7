/** The author's own games: played, gone back over, replayed after an edit, and kept as walkthroughs. */
export * from "./coverage";
export * from "./expectation";
export type { Wishes } from "./forcing";
export { entriesBetween, lastEntryId, type Moment, type Played } from "./moment";
export type { Difference } from "./replay";
export * from "./setting";
export * from "./setup";
export * from "./timeline";
