import {
  type Language,
  type Localized,
  type Path,
  type TableName,
  translator,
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
  | { kind: "add_page" | "new_id" | "delete" | "start_clock" };

/** Replaces the value with a guess, if there is one. */
export function changeTo(value: unknown, name?: Localized): Remedy | undefined {
  const label = name && { zh: `改为“${name.zh}”`, en: `Change to "${name.en}"` };
  return value === undefined ? undefined : { kind: "set", value, ...(label && { label }) };
}

export const REMOVE: Remedy = { kind: "remove" };

export function remedyText(remedy: Remedy, language: Language): string {
  const t = translator(language);
  const changed = (value: unknown) =>
    typeof value === "string"
      ? t({ zh: `改为“${value}”`, en: `Change to "${value}"` })
      : typeof value === "number"
        ? t({ zh: `改为 ${value}`, en: `Change to ${value}` })
        : t({ zh: "改成应有的写法", en: "Put it in the right form" });
  switch (remedy.kind) {
    case "set":
      return remedy.label?.[language] ?? changed(remedy.value);
    case "rename_field":
      return changed(remedy.to);
    case "remove":
      return t({ zh: "移除这一项", en: "Remove it" });
    case "create": {
      const kind = kindName(remedy.table, language).toLowerCase();
      return t({ zh: `新建${kind}`, en: `Create the ${kind}` });
    }
    case "place":
      return remedy.to === null
        ? t({ zh: "移到场外", en: "Move it nowhere" })
        : t({ zh: "移到这里", en: "Move it here" });
    case "make_openable":
      return remedy.verb === undefined
        ? t({ zh: "添加打开它的行动", en: "Add an action that opens it" })
        : t({ zh: `让“${remedy.verb}”打开它`, en: `Make "${remedy.verb}" open it` });
    case "start_open":
      return t({ zh: "一开始就开着", en: "Have it start open" });
    case "add_page":
      return t({ zh: "添加一页", en: "Add a page" });
    case "start_clock":
      return t({ zh: "启用时钟", en: "Give it a clock" });
    case "new_id":
      return t({ zh: "换一个编号", en: "Give it a new id" });
    case "delete":
      return t({ zh: "删除", en: "Delete it" });
  }
}
