export * from "./edit";
export * from "./fields";
export * from "./navigation";
export * from "./records";
export { getProject, onEdit, useDocument } from "./store";
export * from "./track";
export * from "./values";
export * from "./voice";
