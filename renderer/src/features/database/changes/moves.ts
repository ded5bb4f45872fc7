import { findRecord } from "@casewright/engine/draft";
import type { Scenario } from "@casewright/schemas";
import { placeOf } from "../cells/values";
import type { CellChange, Refusal, RowChange } from "./change";

const INSIDE_ITSELF = {
  zh: "道具不能放在它自己里面",
  en: "An item cannot be inside itself",
};

interface Move {
  to: string | null;
  change: RowChange;
  cell: CellChange;
}

const idsIn = (list: unknown): string[] =>
  Array.isArray(list) ? list.filter((id) => typeof id === "string") : [];

/** A thing's own row outweighs a list that gains it, and that outweighs a list that loses it. */
function wantedMoves(changes: readonly RowChange[], placeNow: (id: string) => unknown) {
  const dropped = new Map<string, Move>();
  const listed = new Map<string, Move>();
  const placed = new Map<string, Move>();
  for (const change of changes) {
    for (const cell of change.cells) {
      const { column, before, value = null } = cell;
      if (column.kind === "place" && (value === null || typeof value === "string")) {
        placed.set(change.id, { to: value, change, cell });
      }
      if (column.kind !== "contents") continue;
      const kept = new Set(idsIn(value));
      for (const id of idsIn(before)) {
        if (!kept.has(id) && placeNow(id) === change.id)
          dropped.set(id, { to: null, change, cell });
      }
      for (const id of kept) {
        if (placeNow(id) !== change.id) listed.set(id, { to: change.id, change, cell });
      }
    }
  }
  return new Map([...dropped, ...listed, ...placed]);
}

/** The moves that the changes come to. A cell that would put an item inside itself is taken out and refused. */
export function planMoves(scenario: Scenario, changes: RowChange[], refusals: Refusal[]) {
  const placeNow = (id: string) => placeOf(scenario, findRecord(scenario, id)?.record);
  for (;;) {
    const moves = wantedMoves(changes, placeNow);
    const placeThen = (id: string) => (moves.has(id) ? moves.get(id)?.to : placeNow(id));
    const isInsideItself = (id: string) => {
      const passed = new Set<unknown>();
      let place = placeThen(id);
      for (; typeof place === "string" && !passed.has(place); place = placeThen(place)) {
        passed.add(place);
      }
      return passed.has(id);
    };
    const looping = [...moves].filter(([id]) => isInsideItself(id));
    if (looping.length === 0) return new Map([...moves].map(([id, { to }]) => [id, to]));
    for (const [, { change, cell }] of looping) {
      change.cells = change.cells.filter((other) => other !== cell);
      refusals.push({ row: change.row, column: cell.column, cause: INSIDE_ITSELF });
    }
  }
}
