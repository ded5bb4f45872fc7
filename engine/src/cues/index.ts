/** Finds the rules in an author's prose: checks, sanity losses and times. */
export { type FoundTime, timeIn } from "../format";
export * from "./mechanics";
export * from "./sanity";
