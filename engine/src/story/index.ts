export * from "./clues";
export { FIGHT, type Roll } from "./deeds";
export * from "./graph";
export * from "./timeline";
export { STORY_TABLES, type StoryTable, storyKey } from "./trace";
