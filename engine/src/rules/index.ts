/** The rules of Call of Cthulhu: dice, checks and skills. They know nothing of scenarios. */
export * from "../collections";
export * from "../draft";
export * from "../format";
export * from "./combat";
export * from "./dice";
export * from "./percentile";
export * from "./skill-table";
export * from "./skills";
