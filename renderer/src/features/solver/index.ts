import { ShieldCheck } from "lucide-react";
import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const solver: Feature = {
  panels: [
    {
      id: "solver",
      title: { zh: "可解性", en: "Solver" },
      icon: ShieldCheck,
      Content: onDemand(() => import("./SolverPanel")),
    },
  ],
  services: [onDemand(() => import("./SolverService"))],
};
