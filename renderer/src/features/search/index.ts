import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const search: Feature = {
  services: [onDemand(() => import("./SearchDialogs"))],
};
