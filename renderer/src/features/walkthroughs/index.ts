import { Footprints } from "lucide-react";
import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const walkthroughs: Feature = {
  panels: [
    {
      id: "walkthroughs",
      title: { zh: "通关记录", en: "Walkthroughs" },
      icon: Footprints,
      used: () => false,
      Content: onDemand(() => import("./WalkthroughsPanel")),
    },
  ],
  services: [onDemand(() => import("./WalkthroughService"))],
};
