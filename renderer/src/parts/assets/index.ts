export * from "./files";
export * from "./Preview";
export * from "./record-drop";
