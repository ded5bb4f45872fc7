export * from "./edition";
export * from "./found-map";
export * from "./player-scenario";
export * from "./purposes";
export * from "./themes";
