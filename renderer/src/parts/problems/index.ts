export * from "./commands";
export * from "./ProblemMark";
export * from "./QuickFixes";
