import { authorEntryText } from "@casewright/engine/debug";
import type { Entry, Game } from "@casewright/engine/play";
import { describeAddress } from "@casewright/engine/prose";
import { ArrowUpRight } from "lucide-react";
import { useLanguage } from "../../i18n";
import { Badge, IconButton } from "../../ui";
import { reveal, showPanel, usePlaytest } from "../../workbench";
import { useT } from "./messages";

interface SourceProps {
  game: Game;
  id: number;
  /** Writes the place out, where there is room. */
  spelt?: boolean;
}

/** Leads to the field that produced a log entry. */
export function SourceButton({ game, id, spelt }: SourceProps) {
  const t = useT();
  const language = useLanguage();
  const at = game.sources.get(id);
  if (!at) return null;
  const place = describeAddress({ scenario: game.program.scenario, language }, at);
  return spelt ? (
    <button type="button" className="ui-link truncate" onClick={() => reveal(at)}>
      {place}
    </button>
  ) : (
    <IconButton
      className="playtest-source"
      size="sm"
      icon={ArrowUpRight}
      label={t("source", { place })}
      onClick={() => reveal(at)}
    />
  );
}

export function EntryRow({ game, entry, spelt }: Omit<SourceProps, "id"> & { entry: Entry }) {
  const t = useT();
  const text = authorEntryText(game.program, entry, useLanguage());
  return (
    <div className="playtest-entry">
      <span className="playtest-number">#{entry.id}</span>
      <span className="truncate" title={text}>
        {text}
      </span>
      {entry.forced && <Badge tone="warning">{t("byHand")}</Badge>}
      <SourceButton game={game} id={entry.id} spelt={spelt} />
    </div>
  );
}

/** The number of the entry that last changed a value, which opens the log there. */
export function LastChange({ game, entry }: { game: Game; entry: Entry | undefined }) {
  const t = useT();
  const language = useLanguage();
  if (!entry) return null;
  const label = t("lastChange", {
    id: entry.id,
    text: authorEntryText(game.program, entry, language),
  });
  const show = () => {
    usePlaytest.setState({ markedEntry: { id: entry.id } });
    showPanel("log");
  };
  return (
    <button
      type="button"
      className="ui-link playtest-last"
      aria-label={label}
      data-tip={label}
      onClick={show}
    >
      #{entry.id}
    </button>
  );
}
