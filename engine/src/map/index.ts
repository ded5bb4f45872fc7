export * from "./first-positions";
export * from "./geometry";
export * from "./graph";
export * from "./known";
export { type Occupant, occupantsByHolder, takeOccupants } from "./occupants";
export * from "./ranks";
export * from "./regions";
export * from "./routes";
export * from "./same-graph";
