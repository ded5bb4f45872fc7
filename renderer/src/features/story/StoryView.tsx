import { ReactFlowProvider } from "@xyflow/react";
import { CalendarClock, Lightbulb, Waypoints } from "lucide-react";
import { Tabs } from "../../ui";
import { ClueTable } from "./ClueTable";
import { useStoryState } from "./commands";
import { useStoryReady } from "./derive";
import { useT } from "./messages";
import { StoryBoard } from "./StoryBoard";
import { TimelineView } from "./TimelineView";
import "./story.css";

export default function StoryView() {
  const t = useT();
  const tab = useStoryState((state) => state.tab);
  if (!useStoryReady()) return null;
  return (
    <Tabs
      label={t("story")}
      value={tab}
      onChange={(id) => useStoryState.setState({ tab: id })}
      tabs={[
        { id: "graph", label: t("graph"), icon: Waypoints },
        { id: "clues", label: t("clues"), icon: Lightbulb },
        { id: "timeline", label: t("timeline"), icon: CalendarClock },
      ]}
    >
      {tab === "clues" ? (
        <ClueTable />
      ) : tab === "timeline" ? (
        <TimelineView />
      ) : (
        <ReactFlowProvider>
          <StoryBoard />
        </ReactFlowProvider>
      )}
    </Tabs>
  );
}
