import { Table2 } from "lucide-react";
import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const database: Feature = {
  views: [
    {
      id: "database",
      title: { zh: "数据库", en: "Database" },
      icon: Table2,
      home: ["items", "npcs", "facts", "switches", "variables", "investigators", "endings"],
      alsoShows: ["locations", "beats"],
      Content: onDemand(() => import("./DatabaseView")),
    },
  ],
};
