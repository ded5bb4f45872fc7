import { Play, ScrollText } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../workbench";

export const playtest: Feature = {
  sidePanes: [
    {
      id: "playtest",
      title: { zh: "试玩", en: "Playtest" },
      icon: Play,
      Content: lazy(() => import("./PlaytestPane")),
    },
  ],
  panels: [
    {
      id: "log",
      title: { zh: "日志", en: "Log" },
      icon: ScrollText,
      used: () => false,
      Content: lazy(() => import("./LogPanel")),
    },
  ],
  services: [lazy(() => import("./PlaytestService"))],
};
