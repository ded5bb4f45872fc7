export * from "./usages";
export * from "./walk/collect";
export * from "./walk/records";
export type * from "./walk/visitor";
