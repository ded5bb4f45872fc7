import { SlidersHorizontal } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../workbench";

export const inspector: Feature = {
  sidePanes: [
    {
      id: "inspector",
      title: { zh: "属性", en: "Inspector" },
      icon: SlidersHorizontal,
      Content: lazy(() => import("./Inspector")),
    },
  ],
};
