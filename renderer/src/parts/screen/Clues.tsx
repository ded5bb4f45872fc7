import { describeAddress, nameOf, recordName } from "@casewright/engine/prose";
import { type Lead, type MissingClue, ruleThat } from "@casewright/engine/screen";
import { Dices, Lock } from "lucide-react";
import { Button } from "../../ui/Button";
import { Copy } from "./Copy";
import { useGame } from "./context";
import { useT } from "./messages";
import { clueText } from "./texts";
import { Lacks, RecordName } from "./Words";

function LeadLine({ lead: { at, location, rolls, lacks } }: { lead: Lead }) {
  const t = useT();
  const { voice, show } = useGame();
  const skills = rolls.map(({ check, passes }) => {
    const skill = [check.skill].flat().join("/");
    return passes ? skill : t("failing", { skill });
  });
  const isOwnPlace = at.table === "locations";
  return (
    <li>
      {location === null && <span>{t("offStage")} › </span>}
      {location && !isOwnPlace && (
        <>
          <RecordName id={location} /> ›{" "}
        </>
      )}
      <button type="button" className="screen-link" onClick={() => show({ name: "lookup", at })}>
        {at.path.length > 0 ? describeAddress(voice, at) : recordName(voice, at.table, at.index)}
      </button>
      {skills.length > 0 && (
        <small>
          <Dices size={12} />
          {skills.join(" ")}
        </small>
      )}
      <Lacks lacks={lacks} />
    </li>
  );
}

const PLACES_SHOWN = 3;

function Missing({ clue: { id, leads } }: { clue: MissingClue }) {
  const t = useT();
  const { program, isFree, press } = useGame();
  const name = nameOf(program.scenario, id);
  const placeOf = ({ location, isHere }: Lead) => {
    if (isHere) return t("here");
    if (location === undefined) return t("anywhere");
    return location === null ? t("offStage") : nameOf(program.scenario, location);
  };
  const places = [...new Set(leads.map(placeOf))];
  const [nearest] = leads;
  return (
    <li className="screen-clue" data-here={nearest?.isHere} data-lost={!nearest}>
      <details>
        <summary>
          <strong>{name}</strong>
          <span>
            {Boolean(nearest?.lacks.length) && <Lock size={11} />}
            {nearest ? places.slice(0, PLACES_SHOWN).join(" · ") : t("noLead")}
            {places.length > PLACES_SHOWN && " …"}
          </span>
        </summary>
        <ul>
          {leads.map((lead) => (
            <LeadLine key={JSON.stringify(lead.at)} lead={lead} />
          ))}
        </ul>
        <div className="row">
          <RecordName id={id}>{t("readClue")}</RecordName>
          <Button
            size="sm"
            className="screen-overrule"
            aria-label={`${t("giveClue")} ${name}`}
            disabled={!isFree}
            onClick={() => press(ruleThat(id))}
          >
            {t("giveClue")}
          </Button>
        </div>
      </details>
    </li>
  );
}

export function Clues() {
  const t = useT();
  const { missing, view } = useGame();
  if (missing.length + view.clues.length === 0) return null;
  return (
    <section className="screen-clues" aria-label={t("missing")}>
      <h3>
        {t("missing")} <small>{missing.length}</small>
      </h3>
      {missing.length === 0 && <p className="muted">{t("allFound")}</p>}
      <ul>
        {missing.map((clue) => (
          <Missing key={clue.id} clue={clue} />
        ))}
      </ul>
      {view.clues.length > 0 && (
        <h3>
          {t("found")} <small>{view.clues.length}</small>
        </h3>
      )}
      <ul>
        {view.clues.toReversed().map((clue) => (
          <li key={clue.id} className="screen-found">
            <RecordName id={clue.id} />
            <Copy text={clueText(clue)} what={clue.name} />
          </li>
        ))}
      </ul>
    </section>
  );
}
