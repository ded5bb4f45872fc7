import type { Box } from "@casewright/engine/map";
import { useEffect, useRef, useState } from "react";
import { TextInput, useOnUnmount } from "../../ui";
import { focusBoard } from "./keys";

/** A name being typed on a board. */
export interface Naming {
  label: string;
  /** Where the field stands. */
  box: Box;
  text: string;
  /** `goesOn` is false if the author has turned to something else. Rows may have shifted by then. */
  commit(text: string, goesOn: boolean): void;
  /** Nothing is made unless the author types, or presses Enter. */
  isNew?: boolean;
}

export function NameField({ naming, onClose }: { naming: Naming; onClose: () => void }) {
  const { label, box, text, commit, isNew } = naming;
  const [typed, setTyped] = useState(text);
  const input = useRef<HTMLInputElement>(null);
  const finished = useRef(false);
  useEffect(() => {
    input.current?.focus({ preventScroll: true });
    input.current?.select();
  }, []);

  const finish = (how: "enter" | "leave" | "cancel") => {
    if (finished.current) return;
    finished.current = true;
    const name = typed.trim();
    if (how !== "leave") focusBoard();
    onClose();
    const wanted = name !== text || (isNew && how === "enter");
    if (how !== "cancel" && name && wanted) commit(name, how === "enter");
  };

  useOnUnmount(() => finish("leave"));

  return (
    <TextInput
      ref={input}
      className="board-name nopan"
      style={{ left: box.x, top: box.y, width: box.width, height: box.height }}
      aria-label={label}
      data-control
      data-native-undo
      value={typed}
      onChange={setTyped}
      // Switching to another window, as some input methods do, is not leaving the field.
      onBlur={() => document.hasFocus() && finish("leave")}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== "Escape") return;
        event.preventDefault();
        finish(event.key === "Enter" ? "enter" : "cancel");
      }}
    />
  );
}
