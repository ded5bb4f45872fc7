import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const usages: Feature = {
  services: [
    onDemand(() => import("./SelectionActions")),
    onDemand(() => import("./RenameIdDialog")),
  ],
  inspector: [() => import("./inspector-sections")],
};
