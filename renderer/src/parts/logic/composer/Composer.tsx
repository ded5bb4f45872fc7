import { Popover } from "radix-ui";
import { type KeyboardEvent, useId, useRef, useState } from "react";
import { useLanguage } from "../../../i18n";
import { keepInView, TableIcon, TextArea, useOnUnmount } from "../../../ui";
import { asOneStep } from "../../../workbench";
import { useMatcher } from "../../pickers";
import { useT } from "../messages";
import type { Recipe } from "./recipe";
import { answersTo, openings, type Suggestion } from "./suggestions";
import "./composer.css";

interface ComposerProps<Form> {
  label: string;
  placeholder: string;
  recipes: Recipe<Form>[];
  onInsert(form: Form, opens: boolean): void;
  /** Adds suggestions of the caller's own for the text, around those that were found. */
  widen?(text: string, found: Suggestion[]): Suggestion[];
  /** Told what stands in the line, and what it answers, when the author leaves. True if it took it. */
  onLeave(text: string, begun?: string): boolean | undefined;
  initialText?: string;
  tabIndex?: number;
}

/** A line in which the author types what to add, and is then asked for the names that it needs. */
export function Composer<Form>(props: ComposerProps<Form>) {
  const { label, placeholder, recipes, onInsert, widen, onLeave, tabIndex } = props;
  const t = useT();
  const language = useLanguage();
  const id = useId();
  const [text, setText] = useState(props.initialText ?? "");
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const [begun, setBegun] = useState<{ recipe: Recipe<Form>; answers: string[] }>();

  const matcher = useMatcher();

  // The line may be left, and then go away, before the render that would empty it.
  const isTaken = useRef(false);
  const reset = (next?: typeof begun) => {
    isTaken.current = true;
    setText("");
    setActive(0);
    setBegun(next);
    setOpen(next !== undefined);
  };
  const advance = (recipe: Recipe<Form>, answers: string[]) => {
    if (answers.length < (recipe.asks?.length ?? 0)) return reset({ recipe, answers });
    onInsert(recipe.make(answers[0] ?? "", answers[1] ?? ""), recipe.opens ?? false);
  };
  const suggest = (): Suggestion[] => {
    const query = text.trim();
    const ask = begun?.recipe.asks?.[begun.answers.length];
    if (begun && ask) {
      return answersTo(ask, begun.answers, query, matcher(query)).map(({ take, ...shown }) => ({
        ...shown,
        run: () => advance(begun.recipe, [...begun.answers, take()]),
      }));
    }
    const found = query.includes("\n") ? [] : openings(recipes, query, matcher, advance);
    return query && widen ? widen(query, found) : found;
  };
  const suggestions = open ? suggest() : [];
  const leave = () => {
    setOpen(false);
    if (onLeave(isTaken.current ? "" : text.trim(), begun?.recipe.label[language])) reset();
  };
  useOnUnmount(leave);
  const choose = (suggestion: Suggestion) => {
    reset();
    asOneStep(suggestion.run);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const { key } = event;
    const chosen = suggestions[active];
    if (key === "Enter" && !event.shiftKey) {
      if (chosen) choose(chosen);
      else setOpen(true);
    } else if (open && (key === "ArrowDown" || key === "ArrowUp") && !text.includes("\n")) {
      const count = suggestions.length;
      setActive(count && (active + (key === "ArrowDown" ? 1 : count - 1)) % count);
    } else if (key === "Escape" && open && text) setOpen(false);
    else if (key === "Escape" && (open || text)) reset();
    else if (key === "Backspace" && begun && !text) setBegun(undefined);
    else return;
    event.preventDefault();
  };

  return (
    <Popover.Root open={open}>
      <Popover.Anchor className="composer">
        {begun && <span className="composer-begun">{begun.recipe.label[language]}</span>}
        <TextArea
          rows={1}
          role="combobox"
          aria-label={label}
          aria-expanded={open}
          aria-controls={open ? id : undefined}
          aria-activedescendant={suggestions[active] && `${id}${active}`}
          placeholder={begun ? t("findOrName") : placeholder}
          tabIndex={tabIndex}
          spellCheck={false}
          data-native-undo={text ? "" : undefined}
          value={text}
          onChange={(typed) => {
            isTaken.current = false;
            setText(typed);
            setActive(0);
            setOpen(true);
          }}
          onClick={() => setOpen(true)}
          // It keeps the focus while another window is in front, such as the draft being copied from.
          onBlur={({ target }) => (document.activeElement === target ? setOpen(false) : leave())}
          onKeyDown={onKeyDown}
        />
      </Popover.Anchor>
      <Popover.Portal>
        <Popover.Content
          id={id}
          role="listbox"
          aria-label={label}
          className="ui-floating choices-list composer-list"
          align="start"
          sideOffset={2}
          collisionPadding={8}
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onMouseDown={(event) => event.preventDefault()}
        >
          {[...suggestions.entries()].map(([position, suggestion]) => (
            <button
              key={position}
              id={`${id}${position}`}
              ref={position === active ? keepInView : undefined}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={position === active}
              onClick={() => choose(suggestion)}
            >
              {suggestion.table && <TableIcon table={suggestion.table} />}
              <span className="truncate">{suggestion.label}</span>
              <span className="choices-detail">{suggestion.detail}</span>
            </button>
          ))}
          {suggestions.length === 0 && (
            <button type="button" role="option" aria-selected={false} disabled>
              {t(begun ? "typeAName" : "noMatch")}
            </button>
          )}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
