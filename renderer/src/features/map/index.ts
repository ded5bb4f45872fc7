import { MapIcon } from "lucide-react";
import type { Feature } from "../../workbench";
import MapView from "./MapView";

export const map: Feature = {
  // Every project opens on it, and React holds back what it has had to wait for.
  views: [
    {
      id: "map",
      title: { zh: "地图", en: "Map" },
      icon: MapIcon,
      home: ["locations"],
      alsoShows: ["items", "npcs"],
      Content: MapView,
    },
  ],
};
