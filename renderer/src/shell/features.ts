/** Where each feature plugs into the window. */
import {
  Bot,
  Braces,
  CircleAlert,
  Footprints,
  ListTree,
  type LucideIcon,
  Map as MapIcon,
  Play,
  ScrollText,
  ShieldCheck,
  SlidersHorizontal,
  Table2,
  Waypoints,
} from "lucide-react";
import { type ComponentType, lazy } from "react";
import type { ViewId } from "../document";
import MapView from "../map/MapView";
import { SearchDialogs } from "../search/SearchDialogs";
import type { MessageKey } from "./messages";
import type { PanelId, SidePaneId } from "./panes";

export interface Feature<Id> {
  id: Id & MessageKey;
  icon: LucideIcon;
  Content: ComponentType;
}

export const views: Feature<ViewId>[] = [
  {
    id: "map",
    icon: MapIcon,
    // Every project opens on it, and React holds back what it has had to wait for.
    Content: MapView,
  },
  {
    id: "database",
    icon: Table2,
    Content: lazy(() => import("../database/DatabaseView")),
  },
  {
    id: "events",
    icon: ListTree,
    Content: lazy(() => import("../events/EventsView")),
  },
  {
    id: "story",
    icon: Waypoints,
    Content: lazy(() => import("../story/StoryView")),
  },
  {
    id: "source",
    icon: Braces,
    Content: lazy(() => import("../source/SourceView")),
  },
];

export const sidePanes: Feature<SidePaneId>[] = [
  {
    id: "inspector",
    icon: SlidersHorizontal,
    Content: lazy(() => import("../inspector/Inspector")),
  },
  {
    id: "playtest",
    icon: Play,
    Content: lazy(() => import("../playtest/PlaytestPane")),
  },
];

export const panels: Feature<PanelId>[] = [
  {
    id: "problems",
    icon: CircleAlert,
    Content: lazy(() => import("../problems/ProblemsPanel")),
  },
  {
    id: "solver",
    icon: ShieldCheck,
    Content: lazy(() => import("../solver/SolverPanel")),
  },
  {
    id: "walkthroughs",
    icon: Footprints,
    Content: lazy(() => import("../walkthroughs/WalkthroughsPanel")),
  },
  {
    id: "log",
    icon: ScrollText,
    Content: lazy(() => import("../playtest/LogPanel")),
  },
  {
    id: "keeper",
    icon: Bot,
    Content: lazy(() => import("../keeper/TracePanel")),
  },
];

/** Mounted while a project is open: background work, dialogs, and actions that work everywhere. */
export const services: ComponentType[] = [
  lazy(() => import("../playtest/PlaytestService")),
  lazy(() => import("../walkthroughs/WalkthroughService")),
  SearchDialogs,
  lazy(() => import("../problems/LiveCheck")),
  lazy(() => import("../usages/SelectionActions")),
  lazy(() => import("../usages/RenameIdDialog")),
  lazy(() => import("../solver/SolverService")),
  lazy(() => import("../keeper/KeeperService")),
];

export const topBarItems: ComponentType[] = [lazy(() => import("../export/ExportButton"))];

export const statusItems: ComponentType[] = [lazy(() => import("../project/SaveStatus"))];
