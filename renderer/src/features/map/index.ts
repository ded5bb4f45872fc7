import { MapIcon } from "lucide-react";
import type { Feature } from "../../workbench";
import MapView from "./MapView";

export const map: Feature = {
  // Most projects open on it, so it comes with the window.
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
