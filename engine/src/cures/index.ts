export * from "./cure";
export * from "./find";
