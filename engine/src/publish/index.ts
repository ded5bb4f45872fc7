export * from "./edition";
export * from "./found-map";
export * from "./notebook";
export * from "./player-scenario";
export * from "./purposes";
export * from "./recap";
export * from "./themes";
