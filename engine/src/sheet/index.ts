export * from "./derived";
export * from "./format-st";
export * from "./guests";
export {
  type Leftover,
  MAX_SKILL,
  parseSt,
  type Reading,
  type Stat,
  type StLine,
} from "./parse-st";
export * from "./sheet";
export * from "./stand-in";
export * from "./stat-block";
