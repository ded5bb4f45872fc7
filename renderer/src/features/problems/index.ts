import { CircleAlert } from "lucide-react";
import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const problems: Feature = {
  panels: [
    {
      id: "problems",
      title: { zh: "问题", en: "Problems" },
      icon: CircleAlert,
      Content: onDemand(() => import("./ProblemsPanel")),
    },
  ],
  services: [onDemand(() => import("./LiveCheck"))],
};
