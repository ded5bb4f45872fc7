export * from "./changes";
export * from "./find";
export * from "./read";
