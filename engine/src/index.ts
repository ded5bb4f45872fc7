export * from "./play";
export { compile, type Program } from "./program";
