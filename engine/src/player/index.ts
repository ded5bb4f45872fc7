/** The player's side of a game in words: what is on offer, what happened, and what typed text means. */
export * from "./blow-text";
export * from "./choices";
export * from "./entry-text";
export * from "./match";
export * from "./party";
export * from "./view-text";
