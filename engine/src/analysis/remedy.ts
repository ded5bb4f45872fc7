import {
  type Language,
  type Localized,
  type Path,
  pickIn,
  type TableName,
} from "@casewright/schemas";
import { kindName } from "../prose";

/** A quick fix, as data. `path` is within the diagnostic's record, and is its own by default. */
export type Remedy =
  | { kind: "set"; value: unknown; path?: Path; label?: Localized }
  | { kind: "remove"; path?: Path }
  | { kind: "rename_field"; to: string; path?: Path }
  | { kind: "create"; table: TableName; name: string; id?: string }
  | { kind: "place"; id: string; to: string | null }
  /** `verb` is that of the item's action that should open it, if it has one. */
  | { kind: "make_openable"; id: string; verb?: string }
  | { kind: "start_open"; id: string }
  | { kind: "add_page" | "new_id" | "delete" };

/** Replaces the value with a guess, if there is one. */
export function changeTo(value: unknown, name?: Localized): Remedy | undefined {
  const label = name && { zh: `改为“${name.zh}”`, en: `Change to "${name.en}"` };
  return value === undefined ? undefined : { kind: "set", value, ...(label && { label }) };
}

export const REMOVE: Remedy = { kind: "remove" };

export function remedyText(remedy: Remedy, language: Language): string {
  const pick = pickIn(language);
  const changed = (value: unknown) =>
    typeof value === "string"
      ? pick(`改为“${value}”`, `Change to "${value}"`)
      : typeof value === "number"
        ? pick(`改为 ${value}`, `Change to ${value}`)
        : pick("改成应有的写法", "Put it in the right form");
  switch (remedy.kind) {
    case "set":
      return remedy.label?.[language] ?? changed(remedy.value);
    case "rename_field":
      return changed(remedy.to);
    case "remove":
      return pick("移除这一项", "Remove it");
    case "create": {
      const kind = kindName(remedy.table, language).toLowerCase();
      return pick(`新建${kind}`, `Create the ${kind}`);
    }
    case "place":
      return remedy.to === null
        ? pick("移到场外", "Move it nowhere")
        : pick("移到这里", "Move it here");
    case "make_openable":
      return remedy.verb === undefined
        ? pick("添加打开它的行动", "Add an action that opens it")
        : pick(`让“${remedy.verb}”打开它`, `Make "${remedy.verb}" open it`);
    case "start_open":
      return pick("一开始就开着", "Have it start open");
    case "add_page":
      return pick("添加一页", "Add a page");
    case "new_id":
      return pick("换一个编号", "Give it a new id");
    case "delete":
      return pick("删除", "Delete it");
  }
}
