import { Bot } from "lucide-react";
import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const keeper: Feature = {
  panels: [
    {
      id: "keeper",
      title: { zh: "模型守秘人", en: "Model keeper" },
      icon: Bot,
      used: () => false,
      Content: onDemand(() => import("./TracePanel")),
    },
  ],
  services: [onDemand(() => import("./KeeperService"))],
  playInputs: [onDemand(() => import("./TypedInput"))],
};
