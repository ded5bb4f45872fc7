export * from "./check/check";
export { WANTED, type Wanted } from "./check/references";
export * from "./diagnostic";
export * from "./logic-at";
export { type Remedy, remedyText } from "./remedy";
export * from "./usages";
export * from "./walk/collect";
export * from "./walk/records";
export type * from "./walk/visitor";
