import { lazy } from "react";
import type { Feature } from "../../workbench";

export const project: Feature = {
  statusBar: [lazy(() => import("./SaveStatus"))],
};
