import { ShieldCheck } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../workbench";

export const solver: Feature = {
  panels: [
    {
      id: "solver",
      title: { zh: "可解性", en: "Solver" },
      icon: ShieldCheck,
      Content: lazy(() => import("./SolverPanel")),
    },
  ],
  services: [lazy(() => import("./SolverService"))],
};
