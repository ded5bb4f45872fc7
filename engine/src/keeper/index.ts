export * from "./desk";
export * from "./endpoint";
export * from "./model";
export { mcpPrompt } from "./prompts";
export * from "./rehearsal";
export * from "./tools";
export * from "./turn";
