import { applyDelta, type Delta } from "@casewright/engine/files";
import { testWalkthroughs } from "@casewright/engine/playtest";
import type { Project } from "@casewright/schemas";

let project: Project | undefined;

self.onmessage = ({ data }: MessageEvent<Delta>) => {
  project = applyDelta(project, data) as Project;
  const { results, coverage } = testWalkthroughs(project.scenario, project.walkthroughs);
  self.postMessage({ results, coverage: new TextEncoder().encode(JSON.stringify(coverage)) });
};
