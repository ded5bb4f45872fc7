import { slotName, valueText } from "@casewright/engine/debug";
import { sameJson } from "@casewright/engine/files";
import { handoutOf, movesInScope } from "@casewright/engine/play";
import { nameOf, OUTCOME_NAMES } from "@casewright/engine/prose";
import type { Command } from "@casewright/schemas";
import { Pencil } from "lucide-react";
import { useLanguage } from "../../i18n";
import { Play } from "../../parts/play";
import type { Trimmings } from "../../parts/play/context";
import { Items } from "../../parts/window";
import { Badge, IconButton } from "../../ui";
import {
  assetUrl,
  contributed,
  revealId,
  type Session,
  select,
  showTab,
  usePlaytest,
} from "../../workbench";
import { placedRemarks } from "../../workbench/game/remarks";
import { answer, play } from "../../workbench/game/session";
import { restart } from "../../workbench/game/start";
import { SourceButton } from "./EntryRow";
import { t, useT } from "./messages";
import { TurnTools } from "./TurnTools";
import { slotOfKey } from "./values";

function debugging(session: Session): Trimmings {
  const { game, program } = session.timeline;
  const askWhy = (command: Command) => {
    select(
      movesInScope(game.state).find((move) =>
        sameJson({ ...move.command, who: "" }, { ...command, who: "" }),
      )?.at ?? null,
    );
    showTab("why");
  };
  return {
    turn: (turn) => <TurnTools session={session} turn={turn} />,
    entry: ({ id }) => <SourceButton game={game} id={id} />,
    record: (id) => (
      <IconButton
        className="playtest-edit"
        size="sm"
        icon={Pencil}
        label={t("edit", { name: nameOf(program.scenario, id) })}
        onClick={() => revealId(id)}
      />
    ),
    blocked: ({ command }) => (
      <button type="button" className="ui-link" onClick={() => askWhy(command)}>
        {t("why")}
      </button>
    ),
  };
}

/** The values being watched, and the dice being forced. */
function Watches({ session: { timeline } }: { session: Session }) {
  const t = useT();
  const language = useLanguage();
  const watched = usePlaytest((state) => state.watched);
  const { program, game, wishes } = timeline;
  const { percentile, sum } = wishes;
  const slots = watched.flatMap((key) => slotOfKey(program, key) ?? []);
  if (slots.length === 0 && percentile === undefined && sum === undefined) return null;
  return (
    <section className="playtest-watches" aria-label={t("watching")}>
      {percentile !== undefined && (
        <Badge tone="warning">
          {t("wished", {
            wish: typeof percentile === "number" ? percentile : OUTCOME_NAMES[percentile][language],
          })}
        </Badge>
      )}
      {sum !== undefined && <Badge tone="warning">{t("wishedSum", { sum })}</Badge>}
      {slots.map((slot) => (
        <span key={slot}>
          {slotName(program, slot, language)}{" "}
          <b>{valueText(program, slot, game.state.get(slot), language)}</b>
        </span>
      ))}
    </section>
  );
}

export function GameTab({ session }: { session: Session }) {
  const language = useLanguage();
  const playerMode = usePlaytest((state) => state.playerMode);
  const asides = placedRemarks(session).map(({ id, turn, after, role, text }) => ({
    key: id,
    turn,
    after,
    node: (
      <p className="play-prose playtest-remark" data-role={role}>
        {text}
      </p>
    ),
  }));
  return (
    <>
      {!playerMode && <Watches session={session} />}
      <Play
        view={session.view}
        language={language}
        assetUrl={assetUrl}
        asides={asides}
        compact
        trimmings={playerMode ? undefined : debugging(session)}
        onCommand={play}
        onAnswer={answer}
        handoutOf={(member) => handoutOf(session.timeline.game, member)}
        onward={{ run: () => restart() }}
      >
        <Items of={contributed("playInputs")} view={session.view} />
      </Play>
    </>
  );
}
