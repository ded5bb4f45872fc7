import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { Button, isComposing } from "../../ui";
import { focusInside } from "../fields";
import { useT } from "./messages";

interface InlineEditorProps {
  label: string;
  /** False when `reveal` opened it, and will focus a field of its own choosing. */
  takesFocus: boolean;
  onClose(): void;
  children: ReactNode;
}

/** The fields of one condition or command, opened beneath its sentence. Changes apply at once. */
export function InlineEditor({ label, takesFocus, onClose, children }: InlineEditorProps) {
  const t = useT();
  const box = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (!takesFocus) return;
    focusInside(box.current);
    box.current?.scrollIntoView({ block: "nearest" });
  }, [takesFocus]);

  const onKeyDown = (event: KeyboardEvent) => {
    const isOwn = event.target instanceof Node && event.currentTarget.contains(event.target);
    const lines = event.currentTarget.querySelectorAll("textarea, input:not([type=checkbox])");
    const isAllTyped = lines.length === 1 && event.target instanceof HTMLInputElement;
    const finishes =
      event.key === "Escape" ||
      (event.key === "Enter" && (event.ctrlKey || event.metaKey || isAllTyped));
    if (!isOwn || !finishes || event.defaultPrevented || isComposing(event)) return;
    event.preventDefault();
    onClose();
  };
  return (
    <fieldset className="inline-editor form" aria-label={label} ref={box} onKeyDown={onKeyDown}>
      {children}
      <Button size="sm" data-tip={t("done")} data-tip-keys="mod+enter" onClick={onClose}>
        {t("done")}
      </Button>
    </fieldset>
  );
}
