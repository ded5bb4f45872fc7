import { ListTree } from "lucide-react";
import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const events: Feature = {
  views: [
    {
      id: "events",
      title: { zh: "事件", en: "Events" },
      icon: ListTree,
      home: ["events", "pages", "procedures", "rules"],
      alsoShows: ["beats"],
      used: ({ events, procedures, rules }) =>
        Boolean(events?.length || procedures?.length || rules?.length),
      Content: onDemand(() => import("./EventsView")),
    },
  ],
  inspector: [() => import("./inspector-sections")],
};
