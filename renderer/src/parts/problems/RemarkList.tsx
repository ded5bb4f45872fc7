import { plainText } from "@casewright/engine/prose";
import type { Remark } from "@casewright/engine/remarks";
import {
  CircleCheck,
  CircleX,
  Crosshair,
  Footprints,
  Info,
  Play,
  TriangleAlert,
} from "lucide-react";
import { Button, IconButton } from "../../ui";
import { reveal } from "../../workbench";
import { keepWalkthrough } from "../../workbench/game/keep";
import { replayWalkthrough } from "../../workbench/game/start";
import { SentenceText } from "../pickers";
import { useT } from "./messages";
import "./marks.css";

const ICONS = { fault: CircleX, risk: TriangleAlert, good: CircleCheck, plain: Info };

export function ToneIcon({ tone }: Pick<Remark, "tone">) {
  const t = useT();
  const Icon = ICONS[tone];
  return (
    <Icon className="remark-icon" data-tone={tone} size={15} role="img" aria-label={t(tone)} />
  );
}

export function RemarkList({ remarks, stale }: { remarks: Remark[]; stale: boolean }) {
  const t = useT();
  return (
    <ul className="remarks" aria-label={t("findings")} data-stale={stale}>
      {[...remarks.entries()].map(([position, { kind, tone, headline, details, walkthrough }]) => (
        <li key={position} data-kind={kind}>
          <ToneIcon tone={tone} />
          <div>
            <p>
              <SentenceText sentence={headline} />
            </p>
            {details.map(({ sentence, at }) => (
              <p key={`${JSON.stringify(at)}${plainText(sentence)}`} className="remark-detail">
                <span>
                  <SentenceText sentence={sentence} />
                </span>
                {at && !stale && (
                  <IconButton
                    size="sm"
                    icon={Crosshair}
                    label={t("show")}
                    onClick={() => reveal(at)}
                  />
                )}
              </p>
            ))}
          </div>
          {walkthrough && (
            <>
              <Button
                size="sm"
                variant={tone === "fault" ? "default" : "ghost"}
                icon={Play}
                onClick={() => replayWalkthrough(walkthrough)}
              >
                {t("replay")}
              </Button>
              <IconButton
                size="sm"
                icon={Footprints}
                label={t("keep")}
                onClick={() => keepWalkthrough(walkthrough)}
              />
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
