import { type Party, RESOURCE_NAMES } from "@casewright/engine/player";
import { partyOf } from "@casewright/engine/program";
import { standardSkill } from "@casewright/engine/rules";
import { readGuests } from "@casewright/engine/sheet";
import type { Investigator, Scenario } from "@casewright/schemas";
import { type ReactNode, useId, useMemo, useState } from "react";
import { usePlay } from "./context";
import "./party.css";

const BEST_SKILLS = 4;

function Summary({ investigator }: { investigator: Investigator }) {
  const { language } = usePlay();
  const { name, hp, san, skills = {}, background } = investigator;
  const best = Object.entries(skills)
    .filter(([skill]) => !standardSkill(skill)?.characteristic)
    .sort(([, a], [, b]) => b - a)
    .slice(0, BEST_SKILLS);
  return (
    <>
      <strong>{name}</strong>
      <small>
        {RESOURCE_NAMES.hp[language]} {hp} · {RESOURCE_NAMES.san[language]} {san}
      </small>
      <span className="play-best">
        {best.map(([skill, value]) => (
          <span key={skill}>
            {skill} {value}
          </span>
        ))}
      </span>
      {background && <span className="play-background">{background}</span>}
    </>
  );
}

interface PartyPickerProps {
  scenario: Scenario;
  initial?: Party;
  label: string;
  /** Something else on the page is what most would press. */
  secondary?: boolean;
  onBegin: (party: Party) => void;
  /** Stands beside the button that begins. */
  children?: ReactNode;
}

/** A scenario for one takes one investigator, and any other as many as are ticked. */
export function PartyPicker(props: PartyPickerProps) {
  const { scenario, initial, label, secondary, onBegin, children } = props;
  const { t, language } = usePlay();
  const { investigators = [], party: size } = scenario;
  const isForOne = (size?.max ?? 1) === 1 && (initial?.ids?.length ?? 1) === 1;
  const [ticked, setTicked] = useState(initial?.ids ?? partyOf(scenario).map(({ id }) => id));
  const [text, setText] = useState("");
  const earlier = initial?.guests;
  const known = useMemo(
    () => [...new Map([...investigators, ...(earlier ?? [])].map((one) => [one.id, one])).values()],
    [investigators, earlier],
  );
  const { guests, troubles } = useMemo(
    () => readGuests(text, known, language),
    [text, known, language],
  );
  const all = [...known, ...guests];
  const chosen = all.filter(({ id }) => ticked.includes(id));
  const group = useId();

  const tick = (id: string, on: boolean) =>
    setTicked(isForOne ? [id] : on ? [...ticked, id] : ticked.filter((each) => each !== id));
  /** Whoever pastes sheets means to play them. */
  const paste = (pasted: string) => {
    setText(pasted);
    const ids = readGuests(pasted, known, language).guests.map(({ id }) => id);
    if (ids.length === guests.length) return;
    const others = guests.length > 0 ? known.filter(({ id }) => ticked.includes(id)) : [];
    const next = [...others.map(({ id }) => id), ...ids];
    const fallback = partyOf(scenario).map(({ id }) => id);
    setTicked(next.length === 0 ? fallback : isForOne ? next.slice(-1) : next);
  };
  const begin = () =>
    onBegin({
      ids: chosen.map(({ id }) => id),
      guests: chosen.filter((each) => !investigators.includes(each)),
    });
  const range = size && (size.min === size.max ? `${size.min}` : `${size.min}–${size.max}`);
  const isOutside = size && (chosen.length < size.min || chosen.length > size.max);

  return (
    <div className="play-picker">
      <fieldset>
        {all.length > 1 && (
          <legend>{isForOne ? t("choose") : t("chooseParty", { range: range ?? "1" })}</legend>
        )}
        {all.map((investigator) => (
          <label key={investigator.id}>
            <input
              type={isForOne ? "radio" : "checkbox"}
              name={group}
              checked={chosen.includes(investigator)}
              onChange={({ target }) => tick(investigator.id, target.checked)}
            />
            <Summary investigator={investigator} />
          </label>
        ))}
      </fieldset>
      <details>
        <summary>{t("ownSheets")}</summary>
        <textarea
          rows={3}
          data-native-undo
          spellCheck={false}
          aria-label={t("stLines")}
          placeholder={t("stExample")}
          value={text}
          onChange={({ target }) => paste(target.value)}
        />
      </details>
      <p role="status">
        {[...troubles, isOutside && t("outsideRange", { range: range ?? "", count: chosen.length })]
          .filter(Boolean)
          .join("\n")}
      </p>
      <div className="play-pair">
        {children}
        <button
          type="button"
          className="play-button"
          data-primary={(!secondary && chosen.length > 0) || undefined}
          disabled={chosen.length === 0}
          onClick={begin}
        >
          {label}
        </button>
      </div>
    </div>
  );
}
