import { CircleAlert } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../workbench";

export const problems: Feature = {
  panels: [
    {
      id: "problems",
      title: { zh: "问题", en: "Problems" },
      icon: CircleAlert,
      Content: lazy(() => import("./ProblemsPanel")),
    },
  ],
  services: [lazy(() => import("./LiveCheck"))],
};
