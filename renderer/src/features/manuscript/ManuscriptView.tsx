import { reviewSteps } from "@casewright/engine/manuscript";
import { useLayoutEffect, useMemo } from "react";
import { Badge, Tabs } from "../../ui";
import { usePanes, useSteadyVoice } from "../../workbench";
import { useT } from "./messages";
import { Page } from "./page/Page";
import { ReviewList } from "./review/ReviewList";
import { useSections } from "./sections";
import { Contents } from "./side/Contents";
import { useManuscript } from "./state";
import { ManuscriptActions } from "./tools/ManuscriptActions";
import { Toolbar } from "./tools/Toolbar";
import "./manuscript.css";

/** The page has the fields itself, and needs the width. */
function putInspectorAway() {
  const { sidePane, sidePaneOpen } = usePanes.getState();
  if (sidePane !== "inspector" || !sidePaneOpen) return undefined;
  usePanes.setState({ sidePaneOpen: false });
  return () => usePanes.setState({ sidePaneOpen: true });
}

function Side() {
  const t = useT();
  const { scenario } = useSteadyVoice();
  const steps = useMemo(() => reviewSteps(scenario), [scenario]);
  const tab = useManuscript(({ tab }) => tab) ?? (steps.length > 0 ? "review" : "contents");
  // The review's last step leads to its summary, and not back to the contents.
  useLayoutEffect(() => useManuscript.setState({ tab }), [tab]);
  if (steps.length === 0 && tab === "contents") return <Contents />;
  return (
    <Tabs
      label={t("side")}
      value={tab}
      onChange={(tab) => useManuscript.setState({ tab, spot: undefined })}
      tabs={[
        { id: "contents", label: t("contents") },
        {
          id: "review",
          label: t("review"),
          badge: steps.length > 0 && <Badge tone="accent">{steps.length}</Badge>,
        },
      ]}
    >
      {tab === "review" ? <ReviewList steps={steps} /> : <Contents />}
    </Tabs>
  );
}

export default function ManuscriptView() {
  const sections = useSections();
  useLayoutEffect(putInspectorAway, []);
  return (
    <div className="manuscript">
      <ManuscriptActions />
      <div className="manuscript-side">
        <Side />
      </div>
      <div className="manuscript-main">
        <Toolbar />
        <Page sections={sections} />
      </div>
    </div>
  );
}
