import { recordAt, recordKey } from "@casewright/engine/draft";
import { describeCondition, fieldName, kindName, recordName } from "@casewright/engine/prose";
import {
  dossierOf,
  lookUp,
  type Mechanism,
  type RecordAt,
  ruleThat,
} from "@casewright/engine/screen";
import { type Effect, type Investigator, PLAYER } from "@casewright/schemas";
import { ArrowLeft, Pencil } from "lucide-react";
import { useState } from "react";
import { Badge } from "../../ui/Badge";
import { Button, IconButton } from "../../ui/Button";
import { useGame } from "./context";
import { Dialog } from "./Dialog";
import { useT } from "./messages";
import { Aloud, Notes } from "./Notes";
import { PresenceCard } from "./Presence";
import { Prose } from "./Prose";
import { MemberSheet } from "./Sheets";
import { Outline, RecordName, Words } from "./Words";

const MOST_LISTED = 200;

function Machinery({ mechanism, titled }: { mechanism: Mechanism; titled: boolean }) {
  const t = useT();
  const { voice } = useGame();
  const { at, standing, conditions, effects } = mechanism;
  if (!titled && conditions.length + effects.length === 0) return null;
  return (
    <details className="screen-mechanism" open={!titled || standing === "active"}>
      <summary>
        {recordName(voice, at.table, at.index)} {standing && <Badge>{t(standing)}</Badge>}
      </summary>
      {conditions.map(({ field, condition }) => (
        <p key={field} className="screen-outline">
          <b>{fieldName(field, voice.language)}</b>
          <span>
            <Words sentence={describeCondition(voice, condition)} />
          </span>
        </p>
      ))}
      <Outline title={fieldName("then", voice.language)} effects={effects} />
    </details>
  );
}

/** The ruling that a keeper who looks such a record up most often wants. */
function QuickRuling({ at }: { at: RecordAt }) {
  const t = useT();
  const { program, view, isFree, press } = useGame();
  const id = String(recordAt(program.scenario, at)?.id);
  const has = (things: { id: string }[]) => things.some((thing) => thing.id === id);
  const offers: Partial<Record<RecordAt["table"], false | [string, Effect]>> = {
    locations: id !== view.location.id && [t("bringParty"), { move: { who: PLAYER, to: id } }],
    npcs: !has(view.people) && [t("bringHere"), { move: { who: id, to: view.location.id } }],
    items: !has(view.inventory) && [t("giveItem"), `${id}:held`],
    facts: !has(view.clues) && [t("giveClue"), id],
    endings: [t("endHere"), { end: id }],
    procedures: [t("runNow"), { call: id }],
  };
  const offer = offers[at.table];
  if (!offer) return null;
  return (
    <Button
      className="screen-overrule"
      disabled={!isFree}
      onClick={() => press(ruleThat(offer[1]))}
    >
      {offer[0]}
    </Button>
  );
}

function Record({ at }: { at: RecordAt }) {
  const t = useT();
  const { game, program, voice, host, show } = useGame();
  const { presences, location, aloud, image, prose, keeper, reward, mechanisms } = dossierOf(
    game,
    at,
  );
  const name = recordName(voice, at.table, at.index);
  const edit = () => {
    show(undefined);
    host.onEdit?.(at);
  };
  return (
    <div className="screen-dossier">
      <div className="row">
        <IconButton
          icon={ArrowLeft}
          label={t("allRecords")}
          onClick={() => show({ name: "lookup" })}
        />
        <Badge>{kindName(at.table, voice.language)}</Badge>
        <span className="spacer">
          {location === null && t("offStage")}
          {location && (
            <>
              {t("nowAt")} <RecordName id={location} />
            </>
          )}
        </span>
        {host.onEdit && <IconButton icon={Pencil} label={t("edit", { name })} onClick={edit} />}
        <QuickRuling at={at} />
      </div>
      {at.table === "investigators" && (
        <MemberSheet investigator={recordAt(program.scenario, at) as Investigator} />
      )}
      {[...presences.entries()].map(([position, presence]) => (
        <PresenceCard key={presence.id} presence={presence} untitled={position === 0} afar />
      ))}
      <Aloud text={aloud} image={image} what={name} />
      {prose && <Prose text={prose} />}
      <Notes blocks={[keeper]} reward={reward} />
      {mechanisms.map((mechanism) => (
        <Machinery
          key={`${mechanism.at.table} ${mechanism.at.index}`}
          mechanism={mechanism}
          titled={mechanism.at.table !== at.table}
        />
      ))}
    </div>
  );
}

function Index({ query, onQuery }: { query: string; onQuery: (query: string) => void }) {
  const t = useT();
  const { voice, show } = useGame();
  const overview = { table: "head", index: 0, name: t("overview") } as const;
  const found = [...(query.trim() ? [] : [overview]), ...lookUp(voice, query)];
  const listed = found.slice(0, MOST_LISTED);
  const open = (at: RecordAt | undefined) => at && show({ name: "lookup", at });
  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          open(found[0]);
        }}
      >
        <input
          type="search"
          className="screen-input"
          data-native-undo
          data-autofocus
          aria-label={t("search")}
          placeholder={t("search")}
          value={query}
          onChange={({ target }) => onQuery(target.value)}
        />
      </form>
      {found.length === 0 && <p className="muted">{t("nothingFound")}</p>}
      <dl className="screen-index">
        {[...new Set(listed.map(({ table }) => table))].map((table) => (
          <div key={table}>
            <dt>{kindName(table, voice.language)}</dt>
            <dd>
              {listed
                .filter((each) => each.table === table)
                .map((each) => (
                  <Button key={each.index} onClick={() => open(each)}>
                    <span className="truncate">{each.name}</span>
                  </Button>
                ))}
            </dd>
          </div>
        ))}
      </dl>
      {found.length > MOST_LISTED && (
        <p className="muted">{t("more", { count: found.length - MOST_LISTED })}</p>
      )}
    </>
  );
}

export function Lookup({ at }: { at?: RecordAt }) {
  const t = useT();
  const { voice } = useGame();
  const [query, setQuery] = useState("");
  return (
    <Dialog title={at ? recordName(voice, at.table, at.index) : t("lookUp")}>
      {at ? <Record key={recordKey(at)} at={at} /> : <Index query={query} onQuery={setQuery} />}
    </Dialog>
  );
}
