export * from "./solve";
export type * from "./verdict";
