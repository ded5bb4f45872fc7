import type { Scenario } from "./scenario";
import type { Walkthrough } from "./walkthrough";

/** All that the editor edits. In a draft, any record may have the wrong shape. */
export interface Project {
  scenario: Scenario;
  /** By file name under `walkthroughs/`, without `.json`. */
  walkthroughs: Record<string, Walkthrough>;
}
