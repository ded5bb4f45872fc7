export * from "./dice";
export * from "./draft";
export * from "./groups";
export * from "./percentile";
export * from "./places";
export * from "./skill-table";
export * from "./skills";
export * from "./text";
