/** A game as its author sees it: every value by name, and why each thing stands as it does. */
export * from "../player";
export * from "../playtest";
export * from "./author-text";
export * from "./explain";
export * from "./step-text";
export * from "./transcript";
export * from "./verdicts";
