import { Play, ScrollText } from "lucide-react";
import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const playtest: Feature = {
  sidePanes: [
    {
      id: "playtest",
      title: { zh: "试玩", en: "Playtest" },
      icon: Play,
      Content: onDemand(() => import("./PlaytestPane")),
    },
  ],
  panels: [
    {
      id: "log",
      title: { zh: "日志", en: "Log" },
      icon: ScrollText,
      used: () => false,
      Content: onDemand(() => import("./LogPanel")),
    },
  ],
  services: [onDemand(() => import("./PlaytestService"))],
};
