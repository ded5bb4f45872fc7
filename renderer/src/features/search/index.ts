import { lazy } from "react";
import type { Feature } from "../../workbench";

export const search: Feature = {
  services: [lazy(() => import("./SearchDialogs"))],
};
