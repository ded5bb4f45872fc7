export * from "./derived";
export * from "./format-st";
export * from "./guests";
export {
  MAX_SKILL,
  parseSt,
  type Reading,
  type Stat,
} from "./parse-st";
export * from "./sheet";
export * from "./stand-in";
export * from "./stat-block";
