import { LoaderCircle, RotateCcw } from "lucide-react";
import { Button } from "../../ui";
import { useT } from "./messages";
import { retryTurn, stopTurn } from "./run-turn";
import { setUpKeeper, useKeeper } from "./store";
import "./keeper.css";

/** Says only how far the turn has got: nothing of the referee's is shown to the player. */
export function TurnStatus() {
  const t = useT();
  const open = useKeeper((state) => state.open);
  if (!open) return null;
  if (open.fault) {
    return (
      <div className="keeper-fault" role="alert">
        <p>{open.fault}</p>
        <div className="row">
          <Button size="sm" variant="primary" icon={RotateCcw} onClick={retryTurn}>
            {t("retry")}
          </Button>
          <Button size="sm" onClick={setUpKeeper}>
            {t("settings")}
          </Button>
          <Button size="sm" variant="ghost" onClick={stopTurn}>
            {t("skip")}
          </Button>
          <span className="muted">{t("noReroll")}</span>
        </div>
      </div>
    );
  }
  return (
    <div className="keeper-working row muted" role="status">
      <LoaderCircle size={14} />
      <span className="spacer">
        {t(open.record.turn.stage === "referee" ? "ruling" : "telling")}
      </span>
      <Button size="sm" variant="ghost" onClick={stopTurn}>
        {t("stop")}
      </Button>
    </div>
  );
}
