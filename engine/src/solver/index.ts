export * from "./advice/adviser";
export { winsNeeding } from "./model/needs";
export { blankVerdict } from "./report/report";
export type * from "./report/verdict";
export * from "./same-play";
export * from "./solve";
