/**
 * A view names records by their ids and pictures by their files, which its host needs and does not
 * show. Either can give the plot away, so a view that reaches a player as data has handles instead.
 */
import type { Program } from "../program";
import type { View } from "./view";

const HANDLE = /^#ref(\d+)$/;
const ID_FIELDS = new Set(["id", "person", "target", "to", "action", "who", "with"]);

/** What each handle stands for, by its number. */
function namesOf({ records, moves, endings }: Program): string[] {
  const actions = moves.flatMap(({ command }) => (command.do === "act" && command.action) || []);
  return [...new Set([...records.keys(), ...endings.map(({ id }) => id), ...actions])];
}

const mapIds = <Holder extends object>(holder: Holder, map: (id: string) => string) =>
  Object.fromEntries(
    Object.entries(holder).map(([field, value]) => [
      field,
      ID_FIELDS.has(field) && typeof value === "string" ? map(value) : value,
    ]),
  ) as Holder;

/** `fileName` gives what to call a picture or sound. */
export function veil(program: Program, view: View, fileName: (path: string) => string): View {
  const numbers = new Map(namesOf(program).map((name, number) => [name, number]));
  const handle = (id: string) => `#ref${numbers.get(id)}`;
  // Gaps between the entries' numbers would tell how much happened out of sight.
  const log = view.log.map((entry, position) => ({ ...entry, id: position + 1 }));
  const text = JSON.stringify({ ...view, log }, function (this: { label?: string }, field, value) {
    if (field === "command") return mapIds(value, handle);
    if (typeof value !== "string") return value;
    if (field === "id" || field === "person") return handle(value);
    if (field === "image" || field === "asset" || field === "sound") return fileName(value);
    // As written, a label's placeholders are ids.
    return field === "answer" ? this.label : value;
  });
  return JSON.parse(text);
}

/** Steps may give their commands as a veiled view offered them. */
export function unveil<Order extends object>(program: Program, orders: Order[]): Order[] {
  let names: string[] | undefined;
  const meaning = (id: string) => {
    const number = HANDLE.exec(id)?.[1];
    if (number === undefined) return id;
    names ??= namesOf(program);
    return names[Number(number)] ?? id;
  };
  return orders.map((order) => mapIds(order, meaning));
}
