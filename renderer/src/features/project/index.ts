import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const project: Feature = {
  statusBar: [onDemand(() => import("./SaveStatus"))],
};
