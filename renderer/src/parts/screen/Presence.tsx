import { nameOf } from "@casewright/engine/prose";
import type { Presence, Try } from "@casewright/engine/screen";
import { Fragment } from "react";
import { Badge } from "../../ui/Badge";
import { sharedLabels } from "../play/Scene";
import { useGame } from "./context";
import { useT } from "./messages";
import { Aloud, Notes } from "./Notes";
import { StatBlock } from "./Sheets";
import { TryButton, TryRow } from "./TryRow";
import { Lacks, RecordName } from "./Words";

interface Props {
  presence: Presence;
  /** Its name stands above it already. */
  untitled?: boolean;
  /** It is being looked up, so nothing about it can be pressed. */
  afar?: boolean;
}

const isExit = ({ move }: Try) => move.kind === "exit";
const isAttack = ({ move }: Try) => move.kind === "attack";

/** An exit about which there is nothing to say needs no line of its own. */
const isPlain = (way: Try) =>
  way.standing === "allowed" && way.then.length === 0 && way.keeper === undefined;

function Rows({ tries, afar, owner }: { tries: Try[]; afar?: boolean; owner: string }) {
  if (tries.length === 0) return null;
  return (
    <ul className="screen-tries">
      {[...tries.entries()].map(([position, attempt]) => (
        <TryRow key={`${position} ${attempt.label}`} {...{ attempt, afar, owner }} />
      ))}
    </ul>
  );
}

export function Ways({ presence: { tries, name }, afar }: Props) {
  const t = useT();
  const ways = tries.filter(isExit);
  if (ways.length === 0) return null;
  const plain = afar ? [] : ways.filter(isPlain);
  const { shared, heading } = sharedLabels(plain.map(({ label }) => label));
  return (
    <nav className="screen-card" aria-label={t("exits")}>
      <h3>{t("exits")}</h3>
      <div className="play-offers">
        {[...plain.entries()].map(([position, way]) => (
          <Fragment key={position}>
            {heading(position)}
            <TryButton attempt={way} owner={name} viaSaid={shared(position)} />
          </Fragment>
        ))}
      </div>
      <Rows tries={ways.filter((way) => !plain.includes(way))} afar={afar} owner={name} />
    </nav>
  );
}

export function PresenceCard({ presence, untitled, afar }: Props) {
  const t = useT();
  const { program } = useGame();
  const { id, kind, name, description, image, veiled, lacks, holder, keeper, tries } = presence;
  const isHidden = veiled === "hidden" && (!afar || holder !== undefined || lacks.length > 0);
  return (
    <>
      <article className="screen-card" data-kind={kind} data-foe={presence.isFoe} aria-label={name}>
        {!untitled && (
          <header>
            <h3>
              <RecordName id={id}>{name}</RecordName>
            </h3>
            {holder && <small>{t("heldBy", { holder: nameOf(program.scenario, holder) })}</small>}
            {isHidden && <Badge tone="warning">{t("unseen")}</Badge>}
            {veiled === "unexamined" && description && <Badge>{t("unexamined")}</Badge>}
          </header>
        )}
        <Rows tries={tries.filter(isAttack)} afar={afar} owner={name} />
        <Lacks lacks={lacks} grantable={!afar} />
        {veiled && !afar ? (
          description && <p className="screen-withheld">{description}</p>
        ) : (
          <Aloud text={description} image={image} what={t("descriptionOf", { name })} />
        )}
        <Notes blocks={keeper} />
        {kind === "npc" && <StatBlock id={id} open={afar} />}
        <Rows
          tries={tries.filter((each) => !isExit(each) && !isAttack(each))}
          afar={afar || isHidden}
          owner={name}
        />
      </article>
      {afar && <Ways presence={presence} afar />}
    </>
  );
}
