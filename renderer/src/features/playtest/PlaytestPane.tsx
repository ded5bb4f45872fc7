import { diagnosticText } from "@casewright/engine/analysis";
import { CircleAlert, Ellipsis, ScrollText, UserRound } from "lucide-react";
import { useEffect } from "react";
import { useLanguage } from "../../i18n";
import { Badge, Button, EmptyState, IconButton, Menu, type MenuItem, Segmented } from "../../ui";
import { runInSlices } from "../../ui/run-in-slices";
import {
  type Action,
  reveal,
  type Session,
  showPanel,
  showTab,
  useChecked,
  useErrors,
  usePlaytest,
  useSession,
} from "../../workbench";
import { useLiveReplay, useMapFollowing } from "../../workbench/game/live";
import { compiling, playableScenario } from "../../workbench/game/program";
import { restart } from "../../workbench/game/start";
import { playtestActions } from "./actions";
import { ForceDice } from "./ForceDice";
import { GameTab } from "./GameTab";
import { t, useT } from "./messages";
import { Notices } from "./Notices";
import { StateTab } from "./StateTab";
import { WhyTab } from "./WhyTab";
import "./game.css";
import "./inspect.css";
import "./playtest.css";

const ERRORS_SHOWN = 5;

function Unplayable() {
  const t = useT();
  const language = useLanguage();
  const errors = useErrors();
  if (errors.length === 0) return null;
  return (
    <EmptyState
      icon={CircleAlert}
      title={t("hasErrors")}
      action={<Button onClick={() => showPanel("problems")}>{t("showProblems")}</Button>}
    >
      <ul className="playtest-errors">
        {[...errors.slice(0, ERRORS_SHOWN).entries()].map(([position, error]) => (
          <li key={position}>
            <button type="button" className="ui-link" onClick={() => reveal(error.at)}>
              {diagnosticText(error, language)}
            </button>
          </li>
        ))}
      </ul>
    </EmptyState>
  );
}

function menuOf({ timeline: { program } }: Session): MenuItem[] {
  const { party, playFrom, former, saves, keep, transcript } = playtestActions();
  const investigators = (program.scenario.investigators ?? []).map(({ id, name }) => ({
    label: name,
    checked: id === program.investigator.id,
    run: () => restart({ ids: [id], guests: [] }),
  }));
  return [
    saves,
    keep,
    transcript,
    "separator",
    playFrom,
    former,
    party,
    ...(investigators.length > 1 && program.members.length === 1
      ? [{ label: t("playAs"), icon: UserRound, items: investigators }]
      : []),
    { label: t("showLog"), icon: ScrollText, run: () => showPanel("log") },
  ];
}

function ActionButton({ action, pressed }: { action: Action; pressed?: boolean }) {
  const { icon = Ellipsis, label, keys, enabled, run } = action;
  return (
    <IconButton
      {...{ icon, label, keys, pressed }}
      disabled={enabled?.() === false}
      onClick={() => run()}
    />
  );
}

export default function PlaytestPane() {
  const t = useT();
  const checked = useChecked();
  const session = useSession();
  const tab = usePlaytest((state) => state.tab);
  const playerMode = usePlaytest((state) => state.playerMode);
  useLiveReplay();
  useMapFollowing();
  useEffect(() => {
    const scenario = !session && checked && playableScenario();
    return scenario ? runInSlices(compiling(scenario).rest(), () => restart()) : undefined;
  }, [session, checked]);
  if (!session) return <Unplayable />;

  const actions = playtestActions();
  const tabs = (["game", "state", "why"] as const).map((value) => ({ value, label: t(value) }));
  return (
    <div className="playtest">
      <div className="toolbar">
        {playerMode ? (
          <Badge tone="accent">{t("asPlayer")}</Badge>
        ) : (
          <Segmented label={t("playtest")} value={tab} options={tabs} onChange={showTab} />
        )}
        <div className="playtest-tools">
          <ActionButton action={actions.back} />
          <ActionButton action={actions.restart} />
          {!playerMode && <ForceDice wishes={session.timeline.wishes} />}
          <ActionButton action={actions.playerMode} pressed={playerMode} />
          <Menu
            align="end"
            trigger={<IconButton icon={Ellipsis} label={t("more")} />}
            items={() => menuOf(session)}
          />
        </div>
      </div>
      <Notices session={session} />
      {tab === "game" && <GameTab key={session.serial} session={session} />}
      {tab === "state" && <StateTab session={session} />}
      {tab === "why" && <WhyTab session={session} />}
    </div>
  );
}
