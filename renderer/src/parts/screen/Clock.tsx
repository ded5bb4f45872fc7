import { describeDuration, describeTime, plainText } from "@casewright/engine/prose";
import { ruleThat, upcoming } from "@casewright/engine/screen";
import { type Moment, momentName } from "@casewright/engine/story";
import { Clock as ClockIcon } from "lucide-react";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { useGame } from "./context";
import { Dialog } from "./Dialog";
import { useT } from "./messages";

function useUpcoming() {
  const { game, voice, clock: now } = useGame();
  const when = ({ from }: Moment) => ({
    time: plainText(describeTime(voice, from)),
    span: plainText(describeDuration(voice, from - (now ?? 0))),
  });
  return { now, moments: upcoming(game, now), when };
}

export function Clock() {
  const t = useT();
  const { voice, view, show } = useGame();
  const { now, moments, when } = useUpcoming();
  const next = moments.find(({ kind }) => kind !== "opens") ?? moments[0];
  return (
    <div className="screen-clock">
      {now !== undefined && (
        <time>
          <ClockIcon size={15} />
          {view.time ?? plainText(describeTime(voice, now))}
        </time>
      )}
      {next && (
        <button
          type="button"
          className="screen-link truncate"
          onClick={() => show({ name: "upcoming" })}
        >
          {t("next", { ...when(next), what: momentName(voice, next) })}
        </button>
      )}
    </div>
  );
}

export function UpcomingDialog() {
  const t = useT();
  const { voice, program, isFree, show, press } = useGame();
  const { now = 0, moments, when } = useUpcoming();
  const id = program.scenario.clock ?? "";
  return (
    <Dialog title={t("upcoming")}>
      <ul className="screen-rows">
        {[...moments.entries()].map(([position, moment]) => (
          <li key={position}>
            <span>
              <small>{t("nextAt", when(moment))}</small>
              <br />
              <button
                type="button"
                className="screen-link"
                onClick={() => show({ name: "lookup", at: moment.at })}
              >
                {momentName(voice, moment)}
              </button>
            </span>
            {moment.kind === "opens" && <Badge tone="accent">{t("opens")}</Badge>}
            {moment.conditional && <Badge>{t("conditional")}</Badge>}
            <Button
              className="screen-overrule"
              disabled={!isFree}
              onClick={() => press(ruleThat({ variable: { id, add: moment.from - now } }))}
            >
              {t("skipTo")}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
