import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const exporting: Feature = {
  topBar: [onDemand(() => import("./ExportButton"))],
  statusBar: [onDemand(() => import("./ExportProgress"))],
};
