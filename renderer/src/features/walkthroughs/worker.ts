import { applyDelta, type Delta } from "@casewright/engine/files";
import { testWalkthroughs } from "@casewright/engine/playtest";
import type { Project } from "@casewright/schemas";

let project: Project | undefined;

self.onmessage = ({ data }: MessageEvent<Delta>) => {
  project = applyDelta(project, data) as Project;
  self.postMessage(testWalkthroughs(project.scenario, project.walkthroughs));
};
