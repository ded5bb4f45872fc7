import { tokensOf } from "@casewright/engine/keeper";
import { nameOf } from "@casewright/engine/prose";
import { Bot, Undo2, X } from "lucide-react";
import { Badge, Button, EmptyState, IconButton } from "../../ui";
import { getProject, revealId, showSidePane, usePlaytest, useSession } from "../../workbench";
import { returnBefore } from "../../workbench/game/session";
import { ExchangeView } from "./ExchangeView";
import { useT } from "./messages";
import { setUpKeeper, type TurnRecord, type Unmet, useKeeper } from "./store";
import "./keeper.css";

function TurnView({ record, latest }: { record: TurnRecord; latest: boolean }) {
  const t = useT();
  const session = useSession();
  const { turn, game, from, to, remark } = record;
  const isPlayed =
    session?.serial === game &&
    session.timeline.hasReached(to) &&
    session.remarks.some(({ id }) => id === remark);
  const rewind = () => {
    returnBefore(remark, from);
    showSidePane("playtest");
  };
  return (
    <li className="keeper-turn">
      <details open={latest}>
        <summary>
          <span className="truncate">{turn.words}</span>
          {turn.unmet && <Badge tone="warning">{t("unmetBadge")}</Badge>}
          <span className="muted">{t("tokens", tokensOf(turn.exchanges))}</span>
        </summary>
        {[...turn.exchanges.entries()].map(([position, exchange]) => (
          <ExchangeView key={position} exchange={exchange} />
        ))}
      </details>
      <IconButton
        size="sm"
        icon={Undo2}
        label={t("rewind")}
        disabled={!isPlayed}
        onClick={rewind}
      />
    </li>
  );
}

function UnmetList({ unmet }: { unmet: Unmet[] }) {
  const t = useT();
  const dismiss = (tried: Unmet) =>
    useKeeper.setState({ unmet: unmet.filter((each) => each !== tried) });
  return (
    <section className="keeper-unmet" aria-label={t("unmet")}>
      <h3>{t("unmet")}</h3>
      {unmet.length === 0 && <p className="muted">{t("unmetHint")}</p>}
      <ul>
        {unmet.toReversed().map((tried) => (
          <li key={`${tried.location} ${tried.words}`}>
            <button type="button" className="keeper-link" onClick={() => revealId(tried.location)}>
              {nameOf(getProject().scenario, tried.location)}
            </button>
            <span className="spacer">{tried.words}</span>
            <IconButton size="sm" icon={X} label={t("dismiss")} onClick={() => dismiss(tried)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function TracePanel() {
  const t = useT();
  const { endpoint, turns, unmet } = useKeeper();
  const playerMode = usePlaytest((state) => state.playerMode);
  if (playerMode) return <EmptyState icon={Bot} title={t("hiddenFromPlayer")} />;
  return (
    <div className="keeper-trace">
      {turns.length === 0 ? (
        <EmptyState
          icon={Bot}
          title={t(endpoint ? "noTurns" : "noModel")}
          action={<Button onClick={setUpKeeper}>{t(endpoint ? "settings" : "setUp")}</Button>}
        >
          {t("noTurnsHint")}
        </EmptyState>
      ) : (
        <ul aria-label={t("turns")}>
          {turns.toReversed().map((record, age) => (
            <TurnView key={record.id} record={record} latest={age === 0} />
          ))}
        </ul>
      )}
      <UnmetList unmet={unmet} />
    </div>
  );
}
