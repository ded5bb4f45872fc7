export { compile } from "./compile";
export { compileCondition } from "./compile-condition";
export { compileEffects, setOp } from "./compile-effect";
export { pageName } from "./compile-events";
export * from "./logic";
export * from "./parts";
export * from "./program";
export * from "./slots";
export { endingNumber, endingsOf, placeId, placeNumber } from "./symbols";
