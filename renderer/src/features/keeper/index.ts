import { Bot } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../workbench";

export const keeper: Feature = {
  panels: [
    {
      id: "keeper",
      title: { zh: "模型守秘人", en: "Model keeper" },
      icon: Bot,
      used: () => false,
      Content: lazy(() => import("./TracePanel")),
    },
  ],
  services: [lazy(() => import("./KeeperService"))],
  playInputs: [lazy(() => import("./TypedInput"))],
};
