export * from "./Play";
