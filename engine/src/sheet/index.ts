export * from "./derived";
export * from "./format-st";
export * from "./parse-st";
export * from "./sheet";
export * from "./stand-in";
