export * from "./advice/adviser";
export type * from "./report/verdict";
export * from "./same-play";
export * from "./solve";
