export * from "./Boundary";
export * from "./PreferenceButtons";
