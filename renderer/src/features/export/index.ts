import { lazy } from "react";
import type { Feature } from "../../workbench";

export const exporting: Feature = {
  topBar: [lazy(() => import("./ExportButton"))],
  statusBar: [lazy(() => import("./ExportProgress"))],
};
