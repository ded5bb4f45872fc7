import { Check, Search } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useMemo, useState } from "react";
import { TextInput } from "../../ui";
import { bestMatches, type Scorer } from "./match";
import { useT } from "./messages";
import { useMatcher } from "./useMatcher";
import "./pickers.css";

export interface Choice {
  key: string;
  label: string;
  run: () => void;
  icon?: ReactNode;
  /** Shown at the far end of the row. */
  detail?: ReactNode;
  /** Shown in place of the label. */
  content?: ReactNode;
  /** Other names to find it by. */
  aliases?: readonly string[];
  /** A heading is shown where this changes. */
  group?: string;
  current?: boolean;
}

export interface ChoiceListProps {
  /** A list is searched by label and aliases. A function does its own searching. */
  choices:
    | readonly Choice[]
    | ((query: string, matcher: (query: string) => Scorer) => readonly Choice[]);
  /** Offered below the matches, such as "create it". */
  fallbacks?: (query: string) => readonly Choice[];
  placeholder?: string;
  initialQuery?: string;
  /** Shown when there is nothing to choose from and nothing has been typed. */
  emptyHint?: string;
  /** Called just before the choice runs. */
  onChosen?: () => void;
}

/** More than this is not read but searched. */
const MOST_SHOWN = 60;
const STEPS = new Map(Object.entries({ ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }));

export const scoreChoice = (score: Scorer) => (choice: Pick<Choice, "label" | "aliases">) =>
  Math.max(score(choice.label), ...(choice.aliases ?? []).map((alias) => score(alias) / 2));

export function ChoiceList(props: ChoiceListProps) {
  const { choices, fallbacks, onChosen } = props;
  const t = useT();
  const id = useId();
  const matcher = useMatcher();
  const [text, setText] = useState(props.initialQuery ?? "");
  const [moved, setMoved] = useState<number>();
  const query = text.trim();

  const matches = useMemo(() => {
    if (typeof choices === "function") return choices(query, matcher);
    return query ? bestMatches(choices, scoreChoice(matcher(query))) : choices;
  }, [choices, matcher, query]);
  const shown = [...matches.slice(0, MOST_SHOWN), ...(query && fallbacks ? fallbacks(query) : [])];
  const active =
    moved ??
    (query
      ? 0
      : Math.max(
          0,
          shown.findIndex((choice) => choice.current),
        ));
  const activeId = shown[active] && `${id}-${active}`;

  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  const choose = (choice: Choice | undefined) => {
    if (!choice) return;
    onChosen?.();
    choice.run();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = STEPS.get(event.key);
    // Through a portal, keys would reach the grid or list that holds the picker.
    if (!/^(Escape|Tab|F\d+)$/.test(event.key)) event.stopPropagation();
    if (step === undefined && event.key !== "Enter") return;
    event.preventDefault();
    if (step === undefined) choose(shown[active]);
    else if (Math.abs(step) === 1) setMoved((active + step + shown.length) % shown.length || 0);
    else setMoved(Math.max(0, Math.min(shown.length - 1, active + step)));
  };

  const placeholder = props.placeholder ?? t("search");
  return (
    <div className="choices">
      <div className="choices-search">
        <Search size={15} />
        <TextInput
          autoFocus
          role="combobox"
          aria-label={placeholder}
          aria-expanded={shown.length > 0}
          aria-controls={id}
          aria-activedescendant={activeId}
          placeholder={placeholder}
          value={text}
          onChange={(text) => {
            setText(text);
            setMoved(undefined);
          }}
          onKeyDown={onKeyDown}
        />
      </div>
      <div
        className="choices-list"
        id={id}
        role="listbox"
        aria-label={t("results")}
        hidden={shown.length === 0}
      >
        {shown.map((choice, index) => (
          <button
            key={choice.key}
            id={`${id}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            data-heading={choice.group === shown[index - 1]?.group ? undefined : choice.group}
            onPointerMove={() => setMoved(index)}
            onMouseDown={(event) => event.preventDefault()}
            onClick={(event) => {
              event.stopPropagation();
              choose(choice);
            }}
          >
            {choice.icon}
            <span className="truncate">{choice.content ?? choice.label}</span>
            {choice.current && <Check size={14} />}
            {choice.detail && <span className="choices-detail truncate">{choice.detail}</span>}
          </button>
        ))}
      </div>
      {shown.length === 0 && (
        <p className="choices-note">{(!query && props.emptyHint) || t("noMatch")}</p>
      )}
      {matches.length > MOST_SHOWN && (
        <p className="choices-note">{t("more", { count: matches.length - MOST_SHOWN })}</p>
      )}
    </div>
  );
}
