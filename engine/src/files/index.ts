export * from "./api";
export * from "./delta";
export * from "./fault";
export * from "./json-value";
export * from "./parse-json";
