import { reviewSteps } from "@casewright/engine/manuscript";
import { useEffect, useLayoutEffect, useMemo } from "react";
import { Badge, Tabs } from "../../ui";
import {
  getPlace,
  setSetting,
  usePanes,
  useProjectSession,
  useRevealed,
  useSteadyVoice,
} from "../../workbench";
import { useT } from "./messages";
import { Page } from "./page/Page";
import { ReviewList } from "./review/ReviewList";
import { useSections } from "./sections";
import { Contents } from "./side/Contents";
import { useManuscript } from "./state";
import { focusSide, ManuscriptActions } from "./tools/ManuscriptActions";
import { Toolbar } from "./tools/Toolbar";
import "./manuscript.css";

/** The page has the fields itself, and needs the width. */
function putInspectorAway() {
  const { sidePane, sidePaneOpen } = usePanes.getState();
  if (!sidePaneOpen) return undefined;
  if (sidePane === "inspector") usePanes.setState({ sidePaneOpen: false });
  return () => usePanes.setState({ sidePaneOpen: true });
}

/** The project opens here again, unless the author has gone on to another view. */
function rememberStay() {
  setSetting("leftInManuscript", useProjectSession.getState().info?.path);
  return () => {
    if (getPlace().view !== "manuscript") setSetting("leftInManuscript", null);
  };
}

function Side() {
  const t = useT();
  const { scenario } = useSteadyVoice();
  const steps = useMemo(() => reviewSteps(scenario), [scenario]);
  const tab = useManuscript(({ tab }) => tab) ?? (steps.length > 0 ? "review" : "contents");
  // The review's last step leads to its summary, and not back to the contents.
  useLayoutEffect(() => useManuscript.setState({ tab }), [tab]);
  const revealed = useRevealed();
  useEffect(() => {
    if (revealed?.address.path[0] === "review") focusSide("review");
  }, [revealed]);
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
  useLayoutEffect(rememberStay, []);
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
