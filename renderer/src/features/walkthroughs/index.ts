import { Footprints } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../workbench";

export const walkthroughs: Feature = {
  panels: [
    {
      id: "walkthroughs",
      title: { zh: "通关记录", en: "Walkthroughs" },
      icon: Footprints,
      used: () => false,
      Content: lazy(() => import("./WalkthroughsPanel")),
    },
  ],
  services: [lazy(() => import("./WalkthroughService"))],
};
