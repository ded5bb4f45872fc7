export * from "./clues";
export type { Roll } from "./deeds";
export * from "./graph";
export { STORY_TABLES, type StoryTable, storyKey } from "./trace";
