import { useVirtualizer } from "@tanstack/react-virtual";
import { ROW_HEIGHT } from "./layout";
import { Row } from "./Row";
import { span } from "./range";
import type { GridModel } from "./useGrid";

const OVERSCAN = 4;
/** Rows are replaced this many at a time, so that most frames of a scroll paint nothing. */
const BATCH = 6;

/**
 * Only this renders on scrolling. The row that leaves on one side is used for the one that enters on
 * the other, since changing a cell's text costs far less than styling a new cell.
 */
export function Rows({ grid, box }: { grid: GridModel; box: HTMLElement | null }) {
  const { table, order, bounds } = grid;
  const count = order.length + 1;
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => box,
    estimateSize: () => ROW_HEIGHT,
    overscan: OVERSCAN,
  });
  const fitting = Math.ceil((virtualizer.scrollRect?.height ?? 0) / ROW_HEIGHT);
  const slots = Math.min(count, fitting + 2 * OVERSCAN + BATCH);
  const wanted = virtualizer.getVirtualItems()[0]?.index ?? 0;
  const first = Math.min(wanted - (wanted % BATCH), count - slots);
  return span(0, slots - 1).map((slot) => {
    const row = slot + Math.ceil((first - slot) / slots) * slots;
    const isSelected = row >= bounds.top && row <= bounds.bottom;
    const [left, right] = isSelected ? [bounds.left, bounds.right] : [-1, -1];
    return <Row key={slot} table={table} row={row} index={order[row]} left={left} right={right} />;
  });
}
