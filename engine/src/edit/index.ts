export * from "./create";
export * from "./delete";
export * from "./ids";
export * from "./place";
export * from "./rename-id";
export * from "./rename-record";
export * from "./reword";
export { remapIds } from "./rewrite";
export * from "./snapshot";
