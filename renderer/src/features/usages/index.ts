import { lazy } from "react";
import type { Feature } from "../../workbench";

export const usages: Feature = {
  services: [lazy(() => import("./SelectionActions")), lazy(() => import("./RenameIdDialog"))],
  inspector: [() => import("./inspector-sections")],
};
