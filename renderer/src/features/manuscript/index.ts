import { FileText } from "lucide-react";
import { onDemand } from "../../ui";
import { type Feature, getSetting, useProjectSession } from "../../workbench";

const TABLES = ["head", "chapters", "locations", "npcs", "items", "facts", "endings"] as const;
const FIELDS =
  /^(title|name|author|intro|description(?!,\d+,when)|text|keeper,(notes|secrets)|actions|exits|win|way|review)\b/;

export const manuscript: Feature = {
  views: [
    {
      id: "manuscript",
      title: { zh: "文稿", en: "Manuscript" },
      icon: FileText,
      keys: ["alt+0"],
      home: ["chapters"],
      alsoShows: TABLES,
      edits: ({ table, path }) =>
        TABLES.some((shown) => shown === table) && (path.length === 0 || FIELDS.test(path.join())),
      opensOn: ({ review }) =>
        Boolean(review?.length) ||
        getSetting("leftInManuscript") === useProjectSession.getState().info?.path,
      Content: onDemand(() => import("./ManuscriptView")),
    },
  ],
};
