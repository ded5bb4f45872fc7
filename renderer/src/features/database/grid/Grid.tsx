import { tableName } from "@casewright/engine/prose";
import { Copy, Scissors } from "lucide-react";
import {
  type CSSProperties,
  type MouseEvent,
  type PointerEvent,
  type RefObject,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { useLanguage } from "../../../i18n";
import { MenuAt, type MenuItem } from "../../../ui";
import { useT } from "../messages";
import { CellInput, type CellInputHandle } from "./CellInput";
import type { GridCommands } from "./commands";
import { Header } from "./Header";
import { selectAll, selectRows } from "./keys";
import { cellAtPoint, columnLeft, GUTTER_WIDTH, ROW_HEIGHT, scrollToCell } from "./layout";
import { Rows } from "./Rows";
import { type Cell, cursorAt } from "./range";
import type { GridModel } from "./useGrid";
import "./grid.css";

interface GridProps {
  grid: GridModel;
  commands: GridCommands;
  input: RefObject<HTMLTextAreaElement | null>;
}

export function Grid({ grid: settled, commands, input }: GridProps) {
  const t = useT();
  const language = useLanguage();
  const [box, setBox] = useState<HTMLElement | null>(null);
  const [stretched, setStretched] = useState<readonly number[]>();
  const [menuPoint, setMenuPoint] = useState<{ x: number; y: number }>();
  const cellInput = useRef<CellInputHandle>(null);
  const dragging = useRef<"cells" | "rows">(undefined);
  const grid = stretched ? { ...settled, widths: stretched } : settled;
  const { table, columns, widths, order, cursor, bounds } = grid;

  const showCursor = useEffectEvent((within: HTMLElement, cell: Cell) => {
    const wholeRows = bounds.right - bounds.left + 1 === columns.length;
    const wholeColumns = bounds.top === 0 && bounds.bottom > 0 && wholeRows;
    scrollToCell(
      within,
      widths,
      wholeColumns ? cursor.active : { ...cell, column: wholeRows ? 0 : cell.column },
    );
  });
  const { row: farRow, column: farColumn } = cursor.far;
  useLayoutEffect(() => {
    if (box) showCursor(box, { row: farRow, column: farColumn });
  }, [box, farRow, farColumn]);

  const cellAt = ({ clientX, clientY }: MouseEvent) =>
    box ? cellAtPoint(box, widths, clientX, clientY) : cursor.active;
  const isOnCells = ({ target }: MouseEvent) =>
    target instanceof Element && !target.closest("thead button, .grid-edge, .grid-cursor");

  function onPointerDown(event: PointerEvent<HTMLElement>) {
    if (!isOnCells(event)) return;
    const cell = cellAt(event);
    const { row, column } = cell;
    const target = event.target as Element;
    // Leaving the field ends a composition and commits the cell.
    flushSync(() => input.current?.blur());
    input.current?.focus({ preventScroll: true });
    const isInRange =
      row >= bounds.top && row <= bounds.bottom && column >= bounds.left && column <= bounds.right;
    if (event.button !== 0 && isInRange) return;
    if (target.closest("thead")) selectAll(grid);
    else if (column < 0) selectRows(grid, event.shiftKey ? cursor.active.row : row, row);
    else
      flushSync(() => grid.setCursor(event.shiftKey ? { ...cursor, far: cell } : cursorAt(cell)));
    if (event.button !== 0) return;
    if (target.closest(".grid-flag") && !event.shiftKey) cellInput.current?.open();
    else if (event.pointerType === "mouse") {
      dragging.current = column < 0 ? "rows" : "cells";
      event.currentTarget.setPointerCapture(event.pointerId);
    }
  }

  function onPointerMove(event: PointerEvent) {
    if (!dragging.current) return;
    const cell = cellAt(event);
    const far = dragging.current === "rows" ? { ...cell, column: columns.length - 1 } : cell;
    if (far.row !== farRow || far.column !== farColumn) grid.setCursor({ ...cursor, far });
  }

  function onContextMenu(event: MouseEvent) {
    if (input.current?.hasAttribute("data-editing")) return;
    event.preventDefault();
    const cell =
      event.target === input.current ? input.current?.getBoundingClientRect() : undefined;
    setMenuPoint(cell ? { x: cell.left, y: cell.bottom } : { x: event.clientX, y: event.clientY });
  }

  const clipboard = (command: "copy" | "cut") => () => {
    input.current?.focus();
    // Unlike the clipboard API, this needs no permission, and it goes through the same handler as the keys.
    document.execCommand(command);
  };
  const menu: MenuItem[] = [
    { label: t("cut"), icon: Scissors, keys: "mod+x", run: clipboard("cut") },
    { label: t("copy"), icon: Copy, keys: "mod+c", run: clipboard("copy") },
    commands.fill,
    commands.clear,
    "separator",
    commands.add,
    commands.duplicate,
    commands.delete,
    "separator",
    commands.sortUp,
    commands.sortDown,
    commands.unsort,
    commands.only,
  ];

  const size = {
    "--columns": [GUTTER_WIDTH, ...widths].map((width) => `${width}px`).join(" "),
    "--gutter": `${GUTTER_WIDTH}px`,
    "--row": `${ROW_HEIGHT}px`,
  } as CSSProperties;
  return (
    <div
      ref={setBox}
      className="grid"
      style={size}
      onScroll={({ currentTarget }) =>
        currentTarget.toggleAttribute("data-sideways", currentTarget.scrollLeft > 0)
      }
    >
      <div
        role="none"
        className="grid-sheet"
        style={{
          width: columnLeft(widths, widths.length),
          height: (order.length + 2) * ROW_HEIGHT,
        }}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onLostPointerCapture={() => {
          dragging.current = undefined;
        }}
        onMouseDown={(event) => {
          if (event.target !== input.current) event.preventDefault();
        }}
        onDoubleClick={(event) => {
          if (isOnCells(event) && grid.column.kind !== "flag" && cellAt(event).column >= 0) {
            cellInput.current?.open();
          }
        }}
        onContextMenu={onContextMenu}
      >
        <CellInput
          ref={cellInput}
          grid={grid}
          commands={commands}
          input={input}
          pageRows={() => Math.floor((box?.clientHeight ?? 0) / ROW_HEIGHT) - 2}
        />
        <table
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: this is how ARIA makes a data grid
          role="grid"
          aria-label={tableName(table, language)}
          aria-rowcount={order.length + 2}
          aria-multiselectable
        >
          <Header table={table} widths={widths} onStretch={setStretched} />
          <tbody>
            <Rows grid={grid} box={box} />
          </tbody>
        </table>
      </div>
      {menuPoint && (
        <MenuAt point={menuPoint} items={menu} onClose={() => setMenuPoint(undefined)} />
      )}
    </div>
  );
}
