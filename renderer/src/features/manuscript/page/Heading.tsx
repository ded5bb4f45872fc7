import { type At, isTopLevel, type SectionTable } from "@casewright/engine/manuscript";
import { nameField } from "@casewright/engine/prose";
import { ArrowDown, ArrowUp, Ellipsis, Pilcrow, SlidersHorizontal, Trash2 } from "lucide-react";
import { type KeyboardEvent, memo } from "react";
import { editLabel } from "../../../parts/fields";
import { askDelete, renameOrExplain } from "../../../parts/records";
import { IconButton, Menu, type MenuItem, TABLE_ICONS, TableIcon, TextInput } from "../../../ui";
import {
  editAt,
  fieldProps,
  playFromItem,
  select,
  showSidePane,
  trackRecord,
} from "../../../workbench";
import { KINDS, kindOf, makeKind, makeProse, shiftSection } from "../edits";
import { KEYS } from "../keys";
import { t, useT } from "../messages";
import { goToStop } from "../prose/stops";

const STEPS: Record<string, 1 | -1> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

/** Makes a one-line field one of the page's stops. */
export const stopProps = {
  "data-stop": "",
  onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const step = STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    goToStop(event.currentTarget, step);
  },
};

function menuOf(at: At): MenuItem[] {
  const inspect = {
    label: t("inspect"),
    icon: SlidersHorizontal,
    run() {
      select({ ...at, path: [] });
      showSidePane("inspector");
    },
  };
  if (at.table === "head") return [inspect];
  const kinds = KINDS.filter((table) => table !== at.table).map((table) => ({
    label: kindOf(table),
    icon: TABLE_ICONS[table],
    run: () => makeKind(at, table),
  }));
  const moves = [
    { label: t("moveUp"), icon: ArrowUp, keys: KEYS.moveUp, run: () => shiftSection(at, -1) },
    { label: t("moveDown"), icon: ArrowDown, keys: KEYS.moveDown, run: () => shiftSection(at, 1) },
  ];
  const changes = [
    { label: t("changeKind"), items: kinds },
    { label: t("makeProse"), icon: Pilcrow, keys: KEYS.scene, run: () => makeProse(at) },
  ];
  return [
    inspect,
    ...(at.table === "locations" ? [playFromItem(at)] : []),
    ...(isTopLevel(at) ? moves : []),
    ...(at.table === "facts" ? [] : changes),
    "separator",
    {
      label: t("delete"),
      icon: Trash2,
      danger: true,
      run: () => askDelete([{ table: at.table as SectionTable, index: at.index }]),
    },
  ];
}

export const Heading = memo(
  ({ table, index, text, isHandout }: At & { text?: string; isHandout?: boolean }) => {
    const t = useT();
    const at = { table, index, path: [nameField(table)] };
    const where = trackRecord(at);
    const rename = (name: string) => {
      const now = where();
      if (!now) return;
      if (now.table === "head") editAt(editLabel(now), now, name.trim());
      else renameOrExplain(editLabel(now), { table: now.table, index: now.index }, name.trim());
    };
    const kind = isHandout ? t("handout") : kindOf(table);
    return (
      <header className="page-heading">
        {table !== "head" && (
          <span className="page-kind" data-tip={kind}>
            <TableIcon table={table} size={16} />
          </span>
        )}
        <TextInput
          aria-label={t("titleOf", { kind })}
          value={text}
          onCommit={rename}
          {...fieldProps(at)}
          {...stopProps}
        />
        <Menu
          align="end"
          items={() => menuOf({ table, index })}
          trigger={
            <IconButton icon={Ellipsis} size="sm" label={t("moreFor", { name: text ?? "" })} />
          }
        />
      </header>
    );
  },
);
