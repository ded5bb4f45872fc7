export * from "./context";
export * from "./Modal";
export * from "./Play";
export * from "./Recap";
