import type { Occupant } from "@casewright/engine/map";
import { CornerDownRight } from "lucide-react";
import { memo } from "react";
import { usePictureDrop } from "../../parts/assets";
import { useCamera } from "../../parts/board";
import { ProblemMark } from "../../parts/problems";
import { TableIcon } from "../../ui";
import { nameOrId, select, useDocument, useOverlay } from "../../workbench";
import { dragOccupant } from "./gestures";
import { useT } from "./messages";

interface ChipProps extends Occupant {
  place: number;
  selected: boolean;
  tabIndex: number;
}

const idleEvents = new WeakMap<ReadonlySet<string>, Set<string>>();

/** The events that have a page among the unreachable ids. */
function eventsWithIdlePages(ids: ReadonlySet<string>): Set<string> {
  const events =
    idleEvents.get(ids) ?? new Set([...ids].flatMap((id) => id.split("#").slice(0, -1)));
  idleEvents.set(ids, events);
  return events;
}

export const OccupantChip = memo(({ place, selected, tabIndex, ...occupant }: ChipProps) => {
  const { table, index, id, nested } = occupant;
  const t = useT();
  const camera = useCamera();
  const name = useDocument(({ scenario }) => nameOrId(scenario[table]?.[index]));
  const idle = useOverlay(
    ({ unreachable }) => unreachable && eventsWithIdlePages(unreachable.ids).has(id),
  );
  const pictureDrop = usePictureDrop({ table, index });
  const choose = () => select({ table, index, path: [] });

  return (
    <button
      type="button"
      className="map-chip"
      tabIndex={tabIndex}
      aria-pressed={selected}
      data-control
      data-table={table}
      data-idle={idle || undefined}
      data-tip={idle ? `${name} · ${t("pageNeverRuns")}` : name}
      {...pictureDrop}
      onFocus={choose}
      onClick={choose}
      onContextMenu={choose}
      onPointerDown={(press) => press.button === 0 && dragOccupant(press, camera, occupant, place)}
    >
      {nested && <CornerDownRight size={10} className="muted" />}
      <TableIcon table={table} size={14} />
      <span className="truncate">{name}</span>
      <ProblemMark table={table} index={index} />
    </button>
  );
});
