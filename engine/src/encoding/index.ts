export * from "./detect";
export * from "./names";
