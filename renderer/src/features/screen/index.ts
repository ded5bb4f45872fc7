import { Gavel } from "lucide-react";
import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const screen: Feature = {
  views: [
    {
      id: "screen",
      title: { zh: "带团", en: "Run" },
      icon: Gavel,
      alone: true,
      used: ({ endings = [] }) => endings.length > 0,
      Content: onDemand(() => import("./ScreenView")),
    },
  ],
};
