export { compile, compileInSteps } from "./compile";
export { compileCondition } from "./compile-condition";
export { compileEffects } from "./compile-effect";
export { pageName } from "./compile-events";
export { DEXTERITY } from "./compile-fights";
export * from "./logic";
export * from "./parts";
export {
  asMember,
  type Cast,
  castOf,
  memberNamed,
  type PartyIds,
  partyIn,
  partyOf,
} from "./party";
export * from "./program";
export { MAX_SKILL, ratingOf } from "./ratings";
export * from "./slots";
export { endingNumber, endingsOf, placeId, placeNumber } from "./symbols";
