export * from "./check";
export * from "./condition";
export * from "./effect";
export * from "./names";
export * from "./place";
export * from "./sentence";
export * from "./value";
