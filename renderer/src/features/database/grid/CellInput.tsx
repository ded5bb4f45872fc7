import {
  type ClipboardEvent,
  type KeyboardEvent,
  type Ref,
  type RefObject,
  useId,
  useImperativeHandle,
  useRef,
} from "react";
import { useLanguage } from "../../../i18n";
import { isComposing, matchesKeys } from "../../../ui";
import { useDocument } from "../../../workbench";
import { displayText } from "../cells/display";
import { useT } from "../messages";
import { mannerOf, openElsewhere, takesTyping, toggleFlags, valueIn } from "./active-cell";
import { clearBlock, copyBlock, pasteBlock } from "./blocks";
import type { GridCommands } from "./commands";
import { navigate, tabTarget } from "./keys";
import { columnLeft, ROW_HEIGHT } from "./layout";
import { Offers } from "./Offers";
import { cursorAt } from "./range";
import { useCellEditor } from "./useCellEditor";
import type { GridModel } from "./useGrid";
import { usePicker } from "./usePicker";

export interface CellInputHandle {
  /** As Enter does. */
  open: () => void;
}

interface CellInputProps {
  grid: GridModel;
  commands: GridCommands;
  input: RefObject<HTMLTextAreaElement | null>;
  ref: Ref<CellInputHandle>;
  pageRows: () => number;
}

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** Lies over the active cell, unseen until typed in, and takes all of the grid's keys and clipboard events. */
export function CellInput({ grid, commands, input, ref, pageRows }: CellInputProps) {
  const t = useT();
  const language = useLanguage();
  const listId = useId();
  const editor = useCellEditor(grid, input);
  const picker = usePicker(editor);
  const { session } = editor;
  const { column, cursor } = grid;
  const manner = useDocument(({ scenario }) => mannerOf(grid, valueIn(scenario, grid)));
  const text = useDocument(({ scenario }) =>
    displayText({ scenario, language }, column, valueIn(scenario, grid)),
  );
  /** Where a run of Tabs began, for Enter to return below it. */
  const firstTabbed = useRef<number>(undefined);
  const afterEscape = useRef(false);

  function open() {
    if (manner === "Flag") toggleFlags(grid);
    else if (takesTyping(manner)) editor.begin(false);
    else openElsewhere(grid, manner);
  }
  useImperativeHandle(ref, () => ({ open }));

  function tab(backwards: boolean) {
    const cell = tabTarget(grid, backwards);
    firstTabbed.current ??= cursor.active.column;
    if (cell) grid.setCursor(cursorAt(cell));
    return cell !== undefined;
  }

  function keyWhileEditing(event: KeyboardEvent<HTMLTextAreaElement>): boolean {
    const is = (...keys: string[]) => matchesKeys(event.nativeEvent, keys);
    const field = event.currentTarget;
    if (is("escape")) editor.cancel();
    else if (is("alt+enter", "shift+enter")) {
      if (!["text", "lines"].includes(column.kind)) return true;
      field.setRangeText("\n", field.selectionStart, field.selectionEnd, "end");
      editor.onInput(field.value);
    } else if (is("enter", "mod+enter")) {
      if (!picker.accept()) return true;
      const { row, column } = cursor.active;
      grid.setCursor(cursorAt({ row: row + 1, column: firstTabbed.current ?? column }));
      firstTabbed.current = undefined;
    } else if (is("tab", "shift+tab")) return !picker.accept() || tab(event.shiftKey);
    else if (is("up", "down") && picker.offers.length > 0) picker.move(is("up") ? -1 : 1);
    else if (is("up", "down", "left", "right") && session?.typedOver && manner !== "Pick") {
      if (column.kind === "text" && is("left", "right")) return false;
      if (editor.commit()) navigate(grid, event, 0);
    } else return false;
    return true;
  }

  function keyWhileIdle(event: KeyboardEvent): boolean {
    const is = (...keys: string[]) => matchesKeys(event.nativeEvent, keys);
    const released = afterEscape.current;
    afterEscape.current = is("escape");
    if (is("tab", "shift+tab")) return !released && tab(event.shiftKey);
    const command = Object.values(commands).find(
      (command) => "keys" in command && matchesKeys(event.nativeEvent, command.keys),
    );
    if (command) {
      if (!("enabled" in command) || command.enabled()) command.run();
    } else if (is("enter", "f2", "alt+down") || (is("space") && manner === "Flag")) open();
    else if (is("escape")) grid.setCursor(cursorAt(cursor.active));
    else if (navigate(grid, event, pageRows())) firstTabbed.current = undefined;
    else return event.key === "Enter";
    return true;
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    if (isComposing(event) || MODIFIERS.includes(event.key)) return;
    if (session ? keyWhileEditing(event) : keyWhileIdle(event)) event.preventDefault();
  }

  function onClipboard(event: ClipboardEvent) {
    if (session) return;
    event.preventDefault();
    if (event.type !== "paste") event.clipboardData.setData("text/plain", copyBlock(grid));
    else if (event.clipboardData.types.includes("text/plain")) {
      pasteBlock(grid, event.clipboardData.getData("text/plain"));
    }
    if (event.type === "cut") clearBlock(grid);
  }

  const { row } = cursor.active;
  const isListed = picker.offers.length > 0;
  return (
    <div
      className="grid-cursor"
      data-open={session && true}
      data-frozen={cursor.active.column === 0 || undefined}
    >
      <textarea
        ref={input}
        className="grid-input"
        aria-label={t("cell", { row: row + 1, column: column.label[language], text })}
        aria-invalid={session?.refusal && true}
        aria-controls={isListed ? listId : undefined}
        aria-activedescendant={
          picker.highlighted < 0 ? undefined : `${listId}-${picker.highlighted}`
        }
        data-editing={session && true}
        data-native-undo={session && true}
        readOnly={!takesTyping(manner)}
        data-main-control
        rows={1}
        spellCheck={false}
        style={{
          top: (row + 1) * ROW_HEIGHT,
          left: columnLeft(grid.widths, cursor.active.column),
          minWidth: grid.widths[cursor.active.column],
        }}
        onInput={(event) => editor.onInput(event.currentTarget.value)}
        onCompositionStart={() => editor.onComposition(true)}
        onCompositionEnd={() => editor.onComposition(false)}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => {
          // Arriving by keyboard selects the row, as a click does.
          if (!session && ["Tab", "F6"].includes(key)) grid.setCursor(cursor);
        }}
        onCopy={onClipboard}
        onCut={onClipboard}
        onPaste={onClipboard}
        onBlur={(event) => {
          // Going to another window leaves the cell open.
          if (document.activeElement === event.currentTarget) return;
          firstTabbed.current = undefined;
          afterEscape.current = false;
          editor.leave();
        }}
      />
      {session && (isListed || session.refusal) && (
        <Offers id={listId} picker={picker} refusal={session.refusal?.cause[language]} />
      )}
    </div>
  );
}
