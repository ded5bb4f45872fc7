import type { PlayerEntry } from "@casewright/engine/play";
import { entryText } from "@casewright/engine/player";
import { Lightbulb } from "lucide-react";
import { usePlay } from "./context";
import { DiceCard } from "./DiceCard";
import { Picture, Shown } from "./Media";
import { ClueBody } from "./Notebook";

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
    case "sanity":
      return <DiceCard entry={entry} />;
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
    case "contest":
    case "blow":
    case "sight":
    case "skill":
    case "standing":
    case "state":
    case "resource":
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
