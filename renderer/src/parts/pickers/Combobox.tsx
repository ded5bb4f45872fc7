import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { type ComponentProps, type ReactElement, type ReactNode, useState } from "react";
import { Popover, useFieldLabel } from "../../ui";
import { ChoiceList, type ChoiceListProps } from "./ChoiceList";
import { useT } from "./messages";

/** What every picker takes. Other props go to its button. */
export interface PickerProps extends Omit<ComponentProps<"button">, "value" | "onChange"> {
  placeholder?: string;
  /** Stands in for the usual button. */
  trigger?: ReactElement;
  defaultOpen?: boolean;
  onOpenChange?: (open: boolean) => void;
}

interface ComboboxProps extends PickerProps {
  /** Called only while it is open, so a closed picker costs nothing. */
  list: () => ChoiceListProps;
  /** The current value. */
  children?: ReactNode;
}

function OpenList({ list, ...rest }: Pick<ComboboxProps, "list"> & Partial<ChoiceListProps>) {
  return <ChoiceList {...rest} {...list()} />;
}

/** A button that opens a searchable list. Typing on it starts the search. */
export function Combobox(props: ComboboxProps) {
  const { list, placeholder, trigger, defaultOpen, onOpenChange, className, children, ...rest } =
    props;
  const t = useT();
  const [query, setQuery] = useState(defaultOpen ? "" : undefined);
  const setOpen = (open: boolean, typed = "") => {
    setQuery(open ? typed : undefined);
    onOpenChange?.(open);
  };
  const prompt = placeholder ?? t("chooseAny");

  const button = (
    <button
      type="button"
      role="combobox"
      aria-expanded={query !== undefined}
      aria-label={prompt}
      className={clsx("ui-input picker", className)}
      onKeyDown={(event) => {
        const isTyping = /^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey;
        if (event.altKey || (!isTyping && event.key !== "ArrowDown")) return;
        event.preventDefault();
        event.stopPropagation();
        setOpen(true, isTyping ? event.key : "");
      }}
      {...useFieldLabel(rest)}
      {...rest}
    >
      {children ?? <span className="muted truncate">{prompt}</span>}
      <ChevronDown size={14} />
    </button>
  );
  return (
    <Popover
      trigger={trigger ?? button}
      label={rest["aria-label"] ?? prompt}
      className="picker-popover"
      open={query !== undefined}
      onOpenChange={setOpen}
      // A dialog's scroll lock would otherwise take the wheel from the list.
      onWheel={(event) => event.stopPropagation()}
      onCloseAutoFocus={(event) =>
        document.activeElement !== document.body && event.preventDefault()
      }
    >
      <OpenList list={list} initialQuery={query} onChosen={() => setOpen(false)} />
    </Popover>
  );
}
