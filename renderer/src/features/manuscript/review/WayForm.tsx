import { rowsOf } from "@casewright/engine/draft";
import { chancyChecks, openWay, suggestWay, type Way } from "@casewright/engine/manuscript";
import { nameOf } from "@casewright/engine/prose";
import { type ReactNode, useState } from "react";
import { AddButton } from "../../../parts/fields";
import { RecordPicker } from "../../../parts/pickers";
import { Button, Checkbox, Field, TextInput } from "../../../ui";
import { edit, useSteadyVoice } from "../../../workbench";
import { useT } from "../messages";
import { digitOf } from "./controls";
import "./review.css";

/** Beyond these, clues are searched for. */
const MOST_LISTED = 9;

interface WayFormProps {
  ending: string;
  onDone?(): void;
  /** More buttons. */
  children?: ReactNode;
}

export function WayForm({ ending, onDone, children }: WayFormProps) {
  const t = useT();
  const { scenario } = useSteadyVoice();
  const [way, setWay] = useState(() => suggestWay(scenario, ending));
  const change = (changes: Partial<Way>) => setWay({ ...way, ...changes });
  const facts = rowsOf(scenario, "facts").flatMap((fact) => fact?.id ?? []);
  const listed = [...new Set([...facts.slice(-MOST_LISTED), ...way.clues])];
  const toggle = (id: string, on: boolean) =>
    change({ clues: on ? [...way.clues, id] : way.clues.filter((other) => other !== id) });
  const keyed = (key: string | undefined, label: string) => ({
    "data-keys": key,
    label: (
      <>
        <span className="spacer">{label}</span>
        <kbd className="ui-kbd">{key?.toUpperCase()}</kbd>
      </>
    ),
  });

  return (
    <form
      className="way-form"
      aria-label={t("addWay")}
      onSubmit={(event) => {
        event.preventDefault();
        edit(t("addWay"), (draft) =>
          openWay(draft, { ...way, verb: way.verb.trim() || nameOf(scenario, ending) }),
        );
        onDone?.();
      }}
    >
      <Checkbox {...keyed("w", t("isWin"))} checked={way.win} onChange={(win) => change({ win })} />
      <Field label={keyed("l", t("wayPlace")).label}>
        <RecordPicker
          tables={["locations"]}
          data-keys="l"
          create={false}
          value={way.location}
          onChange={(location) => change({ location })}
        />
      </Field>
      <Field label={keyed("e", t("wayDeed")).label}>
        <TextInput data-keys="e" value={way.verb} onChange={(verb) => change({ verb })} />
      </Field>
      <fieldset>
        <legend className="ui-field-label">{t(facts.length > 0 ? "wayClues" : "noClues")}</legend>
        {listed.map((id, position) => (
          <Checkbox
            key={id}
            {...keyed(digitOf(position), nameOf(scenario, id))}
            checked={way.clues.includes(id)}
            onChange={(on) => toggle(id, on)}
          />
        ))}
        {facts.length > listed.length && (
          <RecordPicker
            tables={["facts"]}
            create={false}
            value={undefined}
            filter={(id) => !way.clues.includes(id)}
            onChange={(id) => toggle(id, true)}
            aria-label={t("otherClue")}
            trigger={
              <AddButton
                data-keys="o"
                data-tip={t("otherClue")}
                data-tip-keys="o"
                label={t("otherClue")}
              />
            }
          />
        )}
      </fieldset>
      {chancyChecks(scenario, way.clues).length > 0 && (
        <Checkbox
          {...keyed("f", t("failsForward"))}
          checked={way.failsForward}
          onChange={(failsForward) => change({ failsForward })}
        />
      )}
      <div className="review-buttons">
        <Button size="sm" variant="primary" type="submit" data-keys="enter">
          {t("openWay")}
          <kbd className="ui-kbd">Enter</kbd>
        </Button>
        {children}
      </div>
    </form>
  );
}
