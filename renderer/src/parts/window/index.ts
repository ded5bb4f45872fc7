export * from "./Boundary";
export * from "./offered";
export * from "./PreferenceButtons";
