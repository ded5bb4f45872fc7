import { TABLES } from "@casewright/schemas";
import { Braces } from "lucide-react";
import { onDemand } from "../../ui";
import type { Feature } from "../../workbench";

export const source: Feature = {
  views: [
    {
      id: "source",
      title: { zh: "源码", en: "Source" },
      icon: Braces,
      alsoShows: TABLES,
      used: () => false,
      Content: onDemand(() => import("./SourceView")),
    },
  ],
};
