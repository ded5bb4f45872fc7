import type { CheckEntry, PlayerEntry } from "@casewright/engine/play";
import { blowText, entryText } from "@casewright/engine/player";
import { OUTCOME_NAMES } from "@casewright/engine/prose";
import { Lightbulb } from "lucide-react";
import { usePlay } from "./context";
import { DiceCard, RollsCard } from "./DiceCard";
import { Picture, Shown } from "./Media";
import { ClueBody } from "./Notebook";

/** The rolls that a contest or a blow sums up. */
export const rollsOf = (entry: PlayerEntry) =>
  [
    "rolls" in entry ? entry.rolls : [],
    (entry.type === "contest" && entry.against) || [],
  ].flat() as (CheckEntry & { id: number })[];

export function StoryLine({ entry, fresh }: { entry: PlayerEntry; fresh: boolean }) {
  const { language, t } = usePlay();
  switch (entry.type) {
    case "move":
      return (
        <p className="play-arrival">
          {entry.via && <span>{entry.via} →</span>}
          <strong>{entry.to}</strong>
        </p>
      );
    case "act":
    case "answer":
      return <p className="play-deed">{entryText(entry, language)}</p>;
    case "say":
      return entry.who ? (
        <div className="play-speech">
          <Picture path={entry.image} shape="portrait" />
          <p className="play-prose">
            <strong>{entry.who}</strong>
            {entry.text}
          </p>
        </div>
      ) : (
        <>
          <Picture path={entry.image} alt={t("picture")} />
          <p className="play-prose">{entry.text}</p>
        </>
      );
    case "show":
      return <Shown path={entry.asset} fresh={fresh} />;
    case "check":
      return <DiceCard entry={entry} />;
    case "sanity":
      // A party's come in a run, so each takes little room.
      if (!entry.who) return <DiceCard entry={entry} />;
      return <RollsCard label={entryText(entry, language)} ok={entry.ok} rolls={[entry]} />;
    case "contest": {
      const { skill, by, against, ok, who, outcome } = entry;
      const title = t(against ? "opposed" : "groupRoll", { skill });
      return (
        <RollsCard label={title} ok={ok} rolls={rollsOf(entry)} counted={who}>
          <strong>{title}</strong>
          {by !== "actor" && <small>{t(by)}</small>}
          <b>{OUTCOME_NAMES[outcome][language]}</b>
        </RollsCard>
      );
    }
    case "blow":
      return (
        <RollsCard label={t("blow")} rolls={entry.rolls}>
          <span className="play-prose">{blowText(entry, language)}</span>
        </RollsCard>
      );
    case "sight":
    case "standing":
      return <p className="play-deed">{entryText(entry, language)}</p>;
    case "clue":
      return (
        <div className="play-clue">
          <p>
            <Lightbulb size={14} />
            <span>{t("newClue")}</span>
            <strong>{entry.name}</strong>
          </p>
          <ClueBody clue={entry} />
        </div>
      );
    case "ending":
      return (
        <div className="play-ending" data-win={entry.win}>
          <span>{entry.win ? t("won") : t("ended")}</span>
          <h2>{entry.title}</h2>
          {entry.text && <p className="play-prose">{entry.text}</p>}
        </div>
      );
    case "resource":
    case "skill":
    case "state":
    case "dice":
    case "gained":
    case "lost": {
      const gain = entry.type === "gained" || (entry.type === "resource" && entry.to > entry.from);
      const tone = gain ? "gain" : entry.type === "resource" ? "harm" : undefined;
      return (
        <p className="play-change" data-tone={tone}>
          {entryText(entry, language)}
        </p>
      );
    }
  }
}
