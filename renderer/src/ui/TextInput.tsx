import clsx from "clsx";
import { Search } from "lucide-react";
import {
  type ChangeEvent,
  type ComponentProps,
  type CompositionEvent,
  type CSSProperties,
  type DOMAttributes,
  type FocusEvent,
  type KeyboardEvent,
  useRef,
  useState,
} from "react";
import { useFieldLabel } from "./Field";
import { isComposing } from "./keys";
import { useOnUnmount } from "./unmount";
import "./controls.css";

interface TextProps {
  value: string | undefined;
  /** Called as the text changes, but never with half-composed pinyin. */
  onChange?: (text: string) => void;
  /** Holds the text back until Enter or leaving the field, by whatever way; Escape drops it. */
  onCommit?: (text: string) => void;
}

type Control = HTMLInputElement | HTMLTextAreaElement;
type Own<Tag extends "input" | "textarea"> = Omit<ComponentProps<Tag>, keyof TextProps> & TextProps;
type Handlers<Element> = Pick<DOMAttributes<Element>, "onBlur" | "onKeyDown">;

function useText<Element extends Control>(props: TextProps & Handlers<Element>) {
  const { value = "", onChange, onCommit, onBlur, onKeyDown } = props;
  const [shown, setShown] = useState<string>();
  // Enter may blur the field before the next render, and must not commit twice.
  const held = useRef<string>(undefined);
  const composing = useRef(false);

  const hold = (text: string | undefined) => {
    held.current = text;
    setShown(text);
  };
  const typed = (text: string) => {
    hold(composing.current || onCommit ? text : undefined);
    if (!composing.current) onChange?.(text);
  };
  const commit = () => {
    const text = held.current;
    hold(undefined);
    if (text !== undefined && text !== value) onCommit?.(text);
  };
  useOnUnmount(commit);

  return {
    value: shown ?? value,
    // Text that the document has not seen yet is the field's own to undo.
    "data-uncommitted": shown !== undefined && shown !== value ? "" : undefined,
    onChange: (event: ChangeEvent<Element>) => typed(event.target.value),
    onCompositionStart: () => {
      composing.current = true;
    },
    onCompositionEnd: (event: CompositionEvent<Element>) => {
      composing.current = false;
      typed(event.currentTarget.value);
    },
    onBlur: (event: FocusEvent<Element>) => {
      commit();
      onBlur?.(event);
    },
    onKeyDown: (event: KeyboardEvent<Element>) => {
      if (isComposing(event)) return;
      if (event.key === "Enter" && event.currentTarget instanceof HTMLInputElement) commit();
      if (event.key === "Escape") hold(undefined);
      onKeyDown?.(event);
    },
  };
}

export function TextInput(props: Own<"input">) {
  const { className, onCommit, ...rest } = props;
  return (
    <input
      className={clsx("ui-input", className)}
      autoComplete="off"
      spellCheck={false}
      {...useFieldLabel(props)}
      {...useText<HTMLInputElement>(props)}
      {...withoutText(rest)}
    />
  );
}

/** Grows with its text, from `rows` lines. */
export function TextArea(props: Own<"textarea">) {
  const { className, onCommit, rows = 2, style, ...rest } = props;
  return (
    <textarea
      className={clsx("ui-input", className)}
      rows={rows}
      style={{ "--rows": rows, ...style } as CSSProperties}
      {...useFieldLabel(props)}
      {...useText<HTMLTextAreaElement>(props)}
      {...withoutText(rest)}
    />
  );
}

function withoutText<Props extends TextProps & { onBlur?: unknown; onKeyDown?: unknown }>(
  props: Props,
) {
  const { value, onChange, onBlur, onKeyDown, ...rest } = props;
  return rest;
}

export function SearchInput({ className, ...rest }: Own<"input">) {
  return (
    <div className={clsx("ui-search", className)}>
      <Search size={14} />
      <TextInput type="search" aria-label={rest.placeholder} {...rest} />
    </div>
  );
}
