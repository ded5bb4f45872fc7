import { describeCheck, describeEffects, nameOf, plainText } from "@casewright/engine/prose";
import type { Try } from "@casewright/engine/screen";
import { Lock } from "lucide-react";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { commandFor, OtherRollers, RollTag } from "../play";
import { TrapMark } from "./Advice";
import { BotLine, Copy } from "./Copy";
import { useGame } from "./context";
import { useT } from "./messages";
import { Notes } from "./Notes";
import { Lacks, Outline, Words } from "./Words";

interface Props {
  attempt: Try;
  /** The name of what it is tried on. */
  owner: string;
  /** It is being looked up, so it cannot be pressed. */
  afar?: boolean;
  /** Its `via` stands before it already. */
  viaSaid?: boolean;
}

function useNames({ attempt: { move, label }, owner }: Props) {
  const { command } = move;
  const { scenario } = useGame().program;
  const to = command.do === "go" ? nameOf(scenario, command.to) : undefined;
  return { to, name: to ? `${label} → ${to}` : `${label} ${owner}` };
}

export function TryButton(props: Props) {
  const { isFree, actor, press } = useGame();
  const { attempt, afar } = props;
  const { label, standing, offer, isNew } = attempt;
  const { to, name } = useNames(props);
  const isOpen = standing === "allowed" && !afar;
  return (
    <>
      <button
        type="button"
        className="play-button"
        aria-label={name}
        disabled={!isOpen || !isFree}
        onClick={() => press(commandFor(offer, actor))}
      >
        {(standing === "blocked" || standing === "hidden") && <Lock size={12} />}
        {to && !props.viaSaid && <small>{label} →</small>}
        {to ?? label}
        <RollTag offer={offer} />
        {isNew && isOpen && <i className="play-new" />}
        {isOpen && <TrapMark deed={offer.command} />}
      </button>
      {isOpen && isFree && <OtherRollers offer={offer} name={name} />}
    </>
  );
}

/** Folded, it shows as much of its first words as fits on a line. */
function Follows({ attempt: { check, then, else: otherwise, push } }: { attempt: Try }) {
  const t = useT();
  const { voice } = useGame();
  const lines = describeEffects(voice, [...then, ...otherwise, ...push]);
  if (lines.length === 0 && !check) return null;
  return (
    <details className="screen-follows">
      <summary>
        <b>{t("whatFollows")}</b>{" "}
        <span>{lines.map(({ sentence }) => plainText(sentence)).join(" ")}</span>
      </summary>
      {check && (
        <p className="screen-outline">
          <span>
            <Words sentence={describeCheck(voice, check)} />
          </span>
        </p>
      )}
      <Outline title={check && t("onSuccess")} effects={then} />
      <Outline title={t("onFailure")} effects={otherwise} />
      <Outline title={t("onPush")} effects={push} />
    </details>
  );
}

export function TryRow(props: Props) {
  const t = useT();
  const { isFree, actor, press } = useGame();
  const { attempt, afar } = props;
  const { move, standing, lacks, refusal, botLine, keeper } = attempt;
  const { name } = useNames(props);
  const isBarred = standing === "blocked" || standing === "hidden" || standing === "spent";
  return (
    <li>
      <div className="play-offers">
        <TryButton {...props} />
        {botLine && standing !== "spent" && <BotLine line={botLine} />}
        {(standing === "hidden" || standing === "spent" || standing === "on_hold") && (
          <Badge>{t(standing)}</Badge>
        )}
        {isBarred && !afar && isFree && (
          <Button
            size="sm"
            variant="ghost"
            className="screen-overrule"
            aria-label={`${t("allow")} ${name}`}
            onClick={() => press({ do: "rule", who: actor, allow: move.command })}
          >
            {t("allow")}
          </Button>
        )}
      </div>
      {standing !== "spent" && (
        <>
          <Lacks lacks={lacks} grantable={!afar} />
          {refusal && (
            <div className="row">
              <p className="screen-withheld spacer">{refusal}</p>
              <Copy text={refusal} what={t("refusal")} />
            </div>
          )}
          <Follows attempt={attempt} />
          <Notes blocks={[keeper]} />
        </>
      )}
    </li>
  );
}
