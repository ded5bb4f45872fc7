export * from "./create";
export * from "./ids";
export * from "./place";
