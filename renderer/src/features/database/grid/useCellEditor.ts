import {
  type RefObject,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { getLanguage } from "../../../i18n";
import { getProject, sealUndoStep, trackRecord } from "../../../workbench";
import type { Refusal } from "../changes/change";
import { t } from "../messages";
import { spell, valueIn } from "./active-cell";
import type { GridModel } from "./useGrid";
import { reportRefusals, writeRows } from "./write";

interface Session extends Pick<GridModel, "table" | "column" | "index"> {
  row: number;
  /** Where its record is now: rows shift when the files change from outside. */
  where?: () => { index: number } | null;
  /** Begun by typing over the cell, so the arrow keys leave it. Otherwise they move the caret. */
  typedOver: boolean;
  original: unknown;
  text: string;
  /** The text differs from the cell's, or once did. */
  touched: boolean;
  refusal?: Refusal;
}

/** Prose reaches the document after this long even if typing goes on, so that a crash loses little. */
const PROSE_SAVE_MS = 800;

const DELETED = { zh: "这条记录已在别处删除", en: "This record has been deleted elsewhere" };

function write(session: Session, text: string) {
  const { table, column, row, where } = session;
  const index = where?.()?.index;
  if (where && index === undefined) return { refusals: [{ row, column, cause: DELETED }] };
  const label = t("editCell", { column: column.label[getLanguage()] });
  const mergeKey = `cell/${table}/${index}/${column.key}`;
  return writeRows(label, table, [{ row, index, cells: [[column, text]] }], { mergeKey });
}

/** Prose is taken as typed; other cells are read as a spreadsheet's would be. */
const typedText = (session: Session) =>
  session.column.kind === "text" ? spell(session, session.text || undefined) : session.text;

/**
 * Editing in one textarea that has the focus even while no cell is being edited. Since it is
 * never replaced or refocused when editing begins, an input method's first key is not lost.
 */
export function useCellEditor(grid: GridModel, input: RefObject<HTMLTextAreaElement | null>) {
  const [session, show] = useState<Session>();
  // Events may follow one another with no render between.
  const latest = useRef<Session>(undefined);
  const composing = useRef(false);
  const set = (next: Session | undefined) => {
    latest.current = next;
    show(next);
  };

  function begin(typedOver: boolean) {
    const { table, column, index, cursor } = grid;
    const original = valueIn(getProject().scenario, grid);
    const asWritten = ["text", "name"].includes(column.kind) && typeof original === "string";
    const isBlank = typeof original === "object" && Object.keys(original ?? [0]).length === 0;
    const text = typedOver || isBlank ? "" : asWritten ? original : spell(grid, original);
    set({
      table,
      column,
      index,
      where: index === undefined ? undefined : trackRecord({ table, index }),
      row: cursor.active.row + 1,
      typedOver,
      original,
      text,
      touched: false,
    });
    if (typedOver || !input.current) return;
    input.current.value = text;
    if ("tables" in column || column.kind === "option") input.current.select();
  }

  function end() {
    if (input.current) input.current.value = "";
    set(undefined);
    sealUndoStep();
  }

  /** False if the text is refused: editing then goes on, with the cause shown. */
  function commit(chosen?: string): boolean {
    const open = latest.current;
    if (!open) return true;
    const text = chosen ?? typedText(open);
    const addsNothing = open.index === undefined && text.trim() === "";
    if ((open.touched || chosen !== undefined) && !addsNothing) {
      const [refusal] = write(open, text).refusals;
      if (refusal) {
        set({ ...open, refusal });
        return false;
      }
    }
    end();
    return true;
  }

  function leave() {
    if (commit()) return;
    const refusal = latest.current?.refusal;
    if (refusal) reportRefusals({ refusals: [refusal] });
    end();
  }

  const isSavedAsTyped = (open?: Session): open is Session =>
    open?.column.kind === "text" && open.touched && open.index !== undefined;

  const saveProse = useEffectEvent(() => {
    const open = latest.current;
    if (isSavedAsTyped(open) && !composing.current) write(open, typedText(open));
  });
  const isOpen = session !== undefined;
  useEffect(() => {
    const timer = isOpen ? setInterval(saveProse, PROSE_SAVE_MS) : undefined;
    return () => clearInterval(timer);
  }, [isOpen]);
  const leaveOnUnmount = useEffectEvent(leave);
  useLayoutEffect(() => () => leaveOnUnmount(), []);

  return {
    session,
    begin,
    commit,
    leave,
    cancel() {
      const open = latest.current;
      if (isSavedAsTyped(open)) write(open, spell(open, open.original));
      end();
    },
    onInput(text: string) {
      if (!latest.current) begin(true);
      if (latest.current) set({ ...latest.current, text, touched: true, refusal: undefined });
    },
    onComposition(begins: boolean) {
      composing.current = begins;
      // A composition that was the only typing, and came to nothing, leaves the cell as it was.
      const open = latest.current;
      if (!begins && open?.typedOver && input.current?.value === "") this.cancel();
    },
  };
}
export type CellEditor = ReturnType<typeof useCellEditor>;
