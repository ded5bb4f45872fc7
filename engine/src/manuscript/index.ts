/** The scenario as one text: its sections, and the edits that turn prose into mechanics. */
export * from "./actions";
export * from "./convert";
export * from "./endings";
export * from "./moments";
export * from "./passages";
export * from "./restructure";
export * from "./review";
export * from "./sections";
export * from "./words";
