export * from "./api";
export * from "./delta";
export * from "./fault";
export * from "./file-name";
export * from "./json-value";
export * from "./merge";
export * from "./parse-json";
export * from "./rewrite-json";
