import { Waypoints } from "lucide-react";
import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const story: Feature = {
  views: [
    {
      id: "story",
      title: { zh: "剧情", en: "Story" },
      icon: Waypoints,
      home: ["beats"],
      alsoShows: ["facts", "endings"],
      used: ({ beats, facts }) => Boolean(beats?.length || facts?.length),
      Content: onDemand(() => import("./StoryView")),
    },
  ],
};
