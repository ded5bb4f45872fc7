import { comparisonRemarks, simulationRemarks } from "@casewright/engine/simulate";
import { ChartBar, CircleStop, Dices } from "lucide-react";
import { useEffect, useMemo } from "react";
import { useLanguage } from "../../i18n";
import { RemarkList } from "../../parts/problems/RemarkList";
import { Button, Checkbox, EmptyState, Segmented, Select } from "../../ui";
import { showPanel, showVisits, useChecked, useErrors } from "../../workbench";
import { playableScenario, playsAlike } from "../../workbench/game/program";
import { partiesOf, partyKey, partyName } from "../../workbench/solver/parties";
import { Clues, Endings, Harm, Length } from "./Charts";
import { useT } from "./messages";
import {
  type Chart,
  isSameGames,
  type Result,
  runSimulation,
  stopSimulation,
  type Trial,
  useSimulations,
} from "./runs";
import { TableList } from "./TableList";
import "./simulation.css";

const CHARTS = { endings: Endings, clues: Clues, length: Length, harm: Harm, tables: TableList };
const SIZES = [200, 1000, 5000];
/** After an edit, so that typing a sentence is one change. */
const PAUSE_MS = 1200;

const { setState } = useSimulations;
const want = () => setState({ isWanted: true });
const isSame = (a: Trial | undefined, b: Trial) =>
  !!a && isSameGames(a, b) && playsAlike(a.scenario, b.scenario);

/** What should be on show now. Undefined while the scenario cannot be played. */
function useTrial(): Trial | undefined {
  const scenario = useChecked() && playableScenario();
  const { games, seed, party: chosen } = useSimulations();
  return useMemo(() => {
    const parties = scenario ? partiesOf(scenario) : [];
    const party = parties.find((each) => partyKey(each) === chosen) ?? parties[0];
    return scenario && party && { scenario, party, games, seed };
  }, [scenario, games, seed, chosen]);
}

/** Only while the panel is open does the simulation follow edits, and shade the map. */
function useFollowing(trial: Trial | undefined): void {
  const { isWanted, shadesMap, result } = useSimulations();
  useEffect(() => {
    const { running, result: last } = useSimulations.getState();
    if (!trial || !isWanted || isSame(running, trial)) return undefined;
    stopSimulation();
    if (isSame(last, trial)) return undefined;
    const timer = setTimeout(
      () => runSimulation(trial),
      last && isSameGames(last, trial) ? PAUSE_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [trial, isWanted]);
  useEffect(() => {
    showVisits(
      shadesMap && result ? new Map(Object.entries(result.simulation.locations)) : undefined,
    );
    return () => showVisits(undefined);
  }, [shadesMap, result]);
}

export default function SimulationPanel() {
  const t = useT();
  const { result, running, crash } = useSimulations();
  const trial = useTrial();
  const isBlocked = useErrors().length > 0;
  useFollowing(trial);

  if (isBlocked && !result) {
    const action = <Button onClick={() => showPanel("problems")}>{t("showErrors")}</Button>;
    return <EmptyState title={t("errors")} action={action} />;
  }
  if (!result && !running && !crash) {
    const action = (
      <Button variant="primary" icon={ChartBar} onClick={want}>
        {t("run")}
      </Button>
    );
    return (
      <EmptyState title={t("idle")} action={action}>
        {t("idleHint")}
      </EmptyState>
    );
  }
  const isStale = !trial || !isSame(result, trial);
  const status = crash
    ? t("crash", { message: crash })
    : t(isBlocked ? "errors" : result && isStale ? "stale" : "caveat");
  return (
    <>
      <Toolbar trial={trial ?? result} status={status} isStale={isStale} />
      {result && <Results result={result} isStale={isStale} />}
    </>
  );
}

function Toolbar({ trial, status, isStale }: { trial?: Trial; status: string; isStale: boolean }) {
  const t = useT();
  const language = useLanguage();
  const { games, seed, running, isWanted, shadesMap } = useSimulations();
  const parties = trial ? partiesOf(trial.scenario) : [];
  const stop = () => {
    setState({ isWanted: false });
    stopSimulation();
  };
  return (
    <div className="toolbar simulation-bar">
      {trial && parties.length > 1 && (
        <Select
          aria-label={t("party")}
          value={partyKey(trial.party)}
          options={parties.map((party) => ({
            value: partyKey(party),
            label: partyName(trial.scenario, party, language),
          }))}
          onChange={(party) => setState({ party, isWanted: true })}
        />
      )}
      <Select
        aria-label={t("games")}
        value={games}
        options={SIZES.map((count) => ({ value: count, label: t("gamesOf", { count }) }))}
        onChange={(count) => setState({ games: count, isWanted: true })}
      />
      <Checkbox
        label={t("shade")}
        checked={shadesMap}
        onChange={(on) => setState({ shadesMap: on })}
      />
      <span className="spacer truncate muted" role="status">
        {status}
      </span>
      {running ? (
        <>
          <progress aria-label={t("progress")} max={running.games} value={running.done} />
          <Button
            size="sm"
            variant="ghost"
            icon={CircleStop}
            onClick={({ detail }) => detail < 2 && stop()}
          >
            {t("stop")}
          </Button>
        </>
      ) : isStale && !isWanted ? (
        <Button size="sm" icon={ChartBar} onClick={({ detail }) => detail < 2 && want()}>
          {t("run")}
        </Button>
      ) : (
        <Button
          size="sm"
          variant="ghost"
          icon={Dices}
          onClick={() => setState({ seed: seed + 1, isWanted: true })}
        >
          {t("reseed")}
        </Button>
      )}
    </div>
  );
}

function Results({ result, isStale }: { result: Result; isStale: boolean }) {
  const t = useT();
  const language = useLanguage();
  const chart = useSimulations((state) => state.chart);
  const voice = useMemo(() => ({ scenario: result.scenario, language }), [result, language]);
  const remarks = useMemo(() => {
    const { comparison, simulation, examples } = result;
    return [
      ...(comparison ? comparisonRemarks(voice, comparison) : []),
      ...simulationRemarks(voice, simulation),
    ].map((remark) => ({ ...remark, walkthrough: examples.get(remark.example ?? 0) }));
  }, [result, voice]);
  const Shown = CHARTS[chart];
  const options = (Object.keys(CHARTS) as Chart[]).map((value) => ({ value, label: t(value) }));
  return (
    <div className="simulation" data-stale={isStale}>
      <RemarkList label={t("remarks")} remarks={remarks} stale={isStale} />
      <div className="simulation-charts">
        <Segmented
          label={t("chart")}
          value={chart}
          options={options}
          onChange={(chosen) => setState({ chart: chosen })}
        />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus */}
        <div className="ui-scroll" tabIndex={0}>
          <Shown result={result} voice={voice} />
        </div>
      </div>
    </div>
  );
}
