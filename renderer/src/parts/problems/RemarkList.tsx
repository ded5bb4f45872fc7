import { plainText } from "@casewright/engine/prose";
import type { Detail, Remark } from "@casewright/engine/remarks";
import type { Address } from "@casewright/schemas";
import { CircleCheck, CircleX, Crosshair, Footprints, Info, TriangleAlert } from "lucide-react";
import { IconButton } from "../../ui";
import { reveal } from "../../workbench";
import { keepWalkthrough } from "../../workbench/game/keep";
import { SentenceText } from "../pickers";
import { useT } from "./messages";
import { Cures, Replay } from "./RemarkActions";
import "./marks.css";

const ICONS = { fault: CircleX, risk: TriangleAlert, good: CircleCheck, plain: Info };

export function ToneIcon({ tone }: Pick<Remark, "tone">) {
  const t = useT();
  const Icon = ICONS[tone];
  return (
    <Icon className="remark-icon" data-tone={tone} size={15} role="img" aria-label={t(tone)} />
  );
}

function GoThere({ at }: { at: Address | undefined }) {
  const t = useT();
  return (
    at && <IconButton size="sm" icon={Crosshair} label={t("show")} onClick={() => reveal(at)} />
  );
}

function Details({ details, stale }: { details: Detail[]; stale: boolean }) {
  return details.map(({ sentence, at }) => (
    <p key={`${JSON.stringify(at)}${plainText(sentence)}`} className="remark-detail">
      <span>
        <SentenceText sentence={sentence} />
      </span>
      {!stale && <GoThere at={at} />}
    </p>
  ));
}

function RemarkItem({ remark, stale }: { remark: Remark; stale: boolean }) {
  const t = useT();
  const { kind, tone, headline, details, walkthrough, at, folded = [], cures } = remark;
  const behind = [...details, ...folded.map(({ headline }) => ({ sentence: headline }))];
  return (
    <li data-kind={kind}>
      <ToneIcon tone={tone} />
      <div>
        <p className="remark-headline">
          <span>
            <SentenceText sentence={headline} />
          </span>
          {!stale && <GoThere at={at} />}
        </p>
        {folded.length === 0 ? (
          <Details details={details} stale={stale} />
        ) : (
          <details>
            <summary>{t("folded", { count: behind.length })}</summary>
            <Details details={behind} stale={stale} />
          </details>
        )}
        {cures && (
          <p className="remark-actions">
            <Cures cures={cures} />
          </p>
        )}
      </div>
      <Replay walkthrough={walkthrough} />
      {walkthrough && (
        <IconButton
          size="sm"
          icon={Footprints}
          label={t("keep")}
          onClick={() => keepWalkthrough(walkthrough)}
        />
      )}
    </li>
  );
}

export function RemarkList({
  remarks,
  stale,
  label,
}: {
  remarks: Remark[];
  stale: boolean;
  label?: string;
}) {
  const t = useT();
  return (
    <ul className="remarks" aria-label={label ?? t("findings")} data-stale={stale}>
      {[...remarks.entries()].map(([position, remark]) => (
        <RemarkItem key={position} remark={remark} stale={stale} />
      ))}
    </ul>
  );
}
