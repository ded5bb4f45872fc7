/** Conditions and effects as sentences, in which a name looks its record up. */
import {
  describeCondition,
  describeEffects,
  mention,
  plainText,
  type Sentence,
} from "@casewright/engine/prose";
import { ruleMet } from "@casewright/engine/screen";
import type { Condition, Effect } from "@casewright/schemas";
import { Fragment, type ReactNode } from "react";
import { Button } from "../../ui/Button";
import { useGame } from "./context";
import { useT } from "./messages";

export function RecordName({ id, children }: { id: string; children?: ReactNode }) {
  const { program, voice, show } = useGame();
  const at = program.records.get(id);
  const name = children ?? plainText(mention(voice, id));
  if (!at) return name;
  return (
    <button type="button" className="screen-link" onClick={() => show({ name: "lookup", at })}>
      {name}
    </button>
  );
}

export function Words({ sentence }: { sentence: Sentence }) {
  return [...sentence.entries()].map(([position, { text, ref }]) => (
    <Fragment key={position}>{ref ? <RecordName id={ref.id}>{text}</RecordName> : text}</Fragment>
  ));
}

export function Outline({ title, effects }: { title?: string; effects: Effect[] }) {
  const lines = describeEffects(useGame().voice, effects);
  if (lines.length === 0) return null;
  return (
    <div className="screen-outline">
      {title && <b>{title}</b>}
      <div>
        {[...lines.entries()].map(([position, { depth, sentence }]) => (
          <p key={position} style={{ marginInlineStart: `${depth}em` }}>
            <Words sentence={sentence} />
          </p>
        ))}
      </div>
    </div>
  );
}

/** With `grantable`, each that a ruling can make hold has a button that does. */
export function Lacks({ lacks, grantable }: { lacks: Condition[]; grantable?: boolean }) {
  const t = useT();
  const { program, voice, isFree, press } = useGame();
  if (lacks.length === 0) return null;
  return (
    <span className="screen-lacks">
      <b>{t("lacks")}</b>
      {[...lacks.entries()].map(([position, condition]) => {
        const sentence = describeCondition(voice, condition);
        const ruling = grantable && isFree && ruleMet(program, condition);
        return (
          <span key={position}>
            <Words sentence={sentence} />
            {ruling && (
              <Button
                size="sm"
                variant="ghost"
                className="screen-overrule"
                aria-label={`${t("grant")} ${plainText(sentence)}`}
                onClick={() => press(ruling)}
              >
                {t("grant")}
              </Button>
            )}
          </span>
        );
      })}
    </span>
  );
}
