/** Finds the rules in an author's prose: checks, sanity losses and times. */
export * from "./mechanics";
export * from "./times";
