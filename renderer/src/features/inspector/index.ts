import { SlidersHorizontal } from "lucide-react";
import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const inspector: Feature = {
  sidePanes: [
    {
      id: "inspector",
      title: { zh: "属性", en: "Inspector" },
      icon: SlidersHorizontal,
      Content: onDemand(() => import("./Inspector")),
    },
  ],
};
