import { ChartBar } from "lucide-react";
import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const simulation: Feature = {
  panels: [
    {
      id: "simulation",
      title: { zh: "模拟", en: "Simulation" },
      icon: ChartBar,
      used: ({ endings }) => Array.isArray(endings) && endings.some((ending) => ending?.win),
      Content: onDemand(() => import("./SimulationPanel")),
    },
  ],
};
