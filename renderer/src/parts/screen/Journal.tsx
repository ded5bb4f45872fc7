import { authorEntryText } from "@casewright/engine/debug";
import { type Entry, playerLog } from "@casewright/engine/play";
import type { Played } from "@casewright/engine/playtest";
import { rulingText } from "@casewright/engine/screen";
import { EyeOff, Gavel, Undo2 } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../../ui/Button";
import { rollsOf, StoryLine, useFollowing } from "../play";
import { DiceCard } from "../play/DiceCard";
import { Copy } from "./Copy";
import { useGame } from "./context";
import { useT } from "./messages";
import { Aloud, Notes } from "./Notes";
import { clueText, turnText } from "./texts";

const PAGE_OF_TURNS = 25;

/** What went on behind the screen. */
function Unseen({ entries }: { entries: Entry[] }) {
  const t = useT();
  const { program, voice } = useGame();
  const isNews = (entry: Entry) =>
    entry.type === "variable"
      ? entry.variable !== program.scenario.clock
      : !["page", "rule", "answer", "check"].includes(entry.type);
  const changes = entries.filter(isNews);
  return (
    <>
      {entries.map((entry) => entry.type === "check" && <DiceCard key={entry.id} entry={entry} />)}
      {changes.length > 0 && (
        <details className="screen-unseen">
          <summary>
            <EyeOff size={12} /> {t("behind", { count: changes.length })}
          </summary>
          {changes.map((entry) => (
            <p key={entry.id}>{authorEntryText(program, entry, voice.language)}</p>
          ))}
        </details>
      )}
    </>
  );
}

interface TurnProps {
  entries: Entry[];
  moment?: Played;
  isLatest: boolean;
}

function Turn({ entries, moment, isLatest }: TurnProps) {
  const t = useT();
  const { sitting, game, program, voice, awaited, strike, change, language } = useGame();
  const seen = playerLog({ program, state: game.state, log: entries });
  const seenIds = new Set(seen.flatMap((entry) => [entry, ...rollsOf(entry)]).map(({ id }) => id));
  const told = turnText(seen, language);
  const ruling = moment ? moment.ruling : awaited?.deed.do === "rule" && isLatest && awaited.deed;
  const ruled = ruling && rulingText(program, ruling, voice.language);
  return (
    <div className="screen-turn" data-newest={isLatest || undefined}>
      {ruled && (
        <p className="screen-ruled">
          <Gavel size={14} />
          <span>
            <b>{t("ruling")}</b> {ruled}
          </span>
          {moment && (
            <Button
              size="sm"
              aria-label={`${t("undo")} ${ruled}`}
              onClick={({ detail }) => detail < 2 && strike(moment.key)}
            >
              {t("undo")}
            </Button>
          )}
        </p>
      )}
      {seen.map((entry) => (
        <div key={entry.id} className="play-line" data-type={entry.type}>
          <StoryLine entry={entry} fresh={false} />
          {entry.type === "clue" && <Copy text={clueText(entry)} what={entry.name} />}
        </div>
      ))}
      <Unseen entries={entries.filter(({ id }) => !seenIds.has(id))} />
      <footer>
        {told && <Copy text={told} what={t("outcome")} spelt={isLatest} />}
        {moment && moment !== sitting.timeline.played[0] && !isLatest && (
          <IconButton
            icon={Undo2}
            label={t("backBefore")}
            onClick={({ detail }) =>
              detail < 2 && change((sitting) => sitting.returnBefore(moment.key))
            }
          />
        )}
      </footer>
    </div>
  );
}

/** All that has happened: what the players were told, what they were not, and each ruling. */
export function Journal() {
  const t = useT();
  const { sitting, game, view, program, awaited } = useGame();
  const [shown, setShown] = useState(PAGE_OF_TURNS);
  const log = [...game.log, ...(awaited?.before ?? [])];
  const moments = new Map(sitting.timeline.played.map((moment) => [moment.turn, moment]));
  const last = Math.max(game.turn, log.at(-1)?.turn ?? 0, awaited?.entry.turn ?? 0);
  const first = Math.max(0, last - shown);
  const turns = Array.from({ length: last - first + 1 }, (): Entry[] => []);
  for (const entry of log) turns[(entry.turn ?? 0) - first]?.push(entry);
  const scroller = useFollowing(`${last} ${log.length}`);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div className="play-story" role="log" aria-label={t("journal")} tabIndex={0} ref={scroller}>
      <div>
        {first > 0 ? (
          <Button onClick={() => setShown(shown + PAGE_OF_TURNS * 4)}>{t("earlier")}</Button>
        ) : (
          <div className="screen-turn" data-newest={last === 0 || undefined}>
            <Aloud text={view.intro} what={t("intro")} />
            <Notes blocks={[program.scenario.keeper]} />
          </div>
        )}
        {[...turns.entries()].map(([position, entries]) => {
          const turn = first + position;
          const moment = moments.get(turn);
          return (
            (turn > 0 || entries.length > 0) && (
              <Turn key={turn} {...{ entries, moment }} isLatest={turn === last} />
            )
          );
        })}
      </div>
    </div>
  );
}
