export * from "./same-play";
export * from "./solve";
export type * from "./verdict";
