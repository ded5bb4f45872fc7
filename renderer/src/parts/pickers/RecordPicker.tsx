import { kindName, mention, plainText, writtenName } from "@casewright/engine/prose";
import { BUILT_IN_ENDINGS, type TableName } from "@casewright/schemas";
import { CircleAlert, CircleDashed, Plus } from "lucide-react";
import { useLanguage } from "../../i18n";
import { TableIcon } from "../../ui";
import { asOneStep, createNamed, getProject, tableOf, textField, useRecord } from "../../workbench";
import type { Choice } from "./ChoiceList";
import { Combobox, type PickerProps } from "./Combobox";
import { useT } from "./messages";

interface RecordPickerProps extends PickerProps {
  tables: readonly TableName[];
  value: string | null | undefined;
  onChange: (id: string) => void;
  /** Offered first: `pc`, `here`, `inv.pc`, or anything with a label. */
  extras?: readonly (string | { id: string; label: string })[];
  /** Offers "nowhere", which is how a value of null is shown. */
  onNowhere?: () => void;
  /** Offers "none". */
  onClear?: () => void;
  filter?: (id: string) => boolean;
  /** Whether a name that matches nothing can become a new record. */
  create?: boolean;
}

const SPECIAL_ICON = <CircleDashed size={14} className="muted" />;

export function RecordPicker(props: RecordPickerProps) {
  const { tables, value, onChange, extras = [], onNowhere, onClear, filter, ...others } = props;
  const { create = true, ...picker } = others;
  const t = useT();
  const language = useLanguage();
  const found = useRecord(value);
  const kind = (table: TableName) => kindName(table, language).toLowerCase();
  const builtIn = (id: string | null) =>
    plainText(mention({ scenario: getProject().scenario, language }, id));

  const undeclared = tables.includes("endings")
    ? BUILT_IN_ENDINGS.filter((id) => filter?.(id) !== false)
    : [];
  const specials = [...extras, ...undeclared.filter((id) => !extras.includes(id))].map((extra) =>
    typeof extra === "string" ? { id: extra, label: builtIn(extra) } : extra,
  );

  function choices(): Choice[] {
    const project = getProject();
    const special = (key: string, label: string, run: () => void, current: boolean) => [
      { key, label, run, current, icon: SPECIAL_ICON },
    ];
    const records = tables.flatMap((table) => {
      const icon = <TableIcon table={table} />;
      return tableOf(project, table).flatMap((record, index) => {
        const id = textField(record, "id");
        if (id === undefined || filter?.(id) === false) return [];
        if (specials.some((entry) => entry.id === id)) return [];
        const place = textField(record, "at");
        return {
          key: `${table}/${index}`,
          label: writtenName(table, record) || id,
          aliases: [id],
          icon,
          // Tells apart the many things called "钥匙".
          detail: place ? <PlaceName id={place} /> : tables.length > 1 && kindName(table, language),
          current: id === value,
          run: () => onChange(id),
        };
      });
    });
    return [
      ...(onClear ? special("none", t("none"), onClear, value === undefined) : []),
      ...specials.flatMap(({ id, label }) =>
        special(`:${id}`, label, () => onChange(id), id === value),
      ),
      ...(onNowhere ? special("nowhere", builtIn(null), onNowhere, value === null) : []),
      ...records,
    ];
  }

  const creations = (name: string): Choice[] =>
    tables
      .filter((table) => table !== "pages")
      .filter(
        (table) => !tableOf(getProject(), table).some((row) => writtenName(table, row) === name),
      )
      .map((table) => {
        const label = t("create", { kind: kind(table), name });
        const run = () => asOneStep(() => onChange(createNamed(label, table, name)));
        return { key: `new/${table}`, label, icon: <Plus size={14} />, run };
      });

  function face() {
    if (value === undefined || value === "") return undefined;
    const label = value === null ? builtIn(null) : specials.find(({ id }) => id === value)?.label;
    const name = found ? writtenName(found.table, found.record) || value : label;
    return (
      <>
        {found ? (
          <TableIcon table={found.table} />
        ) : label ? (
          SPECIAL_ICON
        ) : (
          <CircleAlert size={14} />
        )}
        <span className="truncate">{name ?? t("missing", { id: String(value) })}</span>
      </>
    );
  }

  const [only] = tables.length === 1 ? tables : [];
  return (
    <Combobox
      placeholder={only && t("choose", { kind: kind(only) })}
      data-missing={value && !found && !specials.some(({ id }) => id === value) ? "" : undefined}
      list={() => ({
        choices: choices(),
        ...(create && {
          fallbacks: creations,
          placeholder: t("searchOrCreate"),
          emptyHint: t("typeToCreate"),
        }),
      })}
      {...picker}
    >
      {face()}
    </Combobox>
  );
}

function PlaceName({ id }: { id: string }) {
  return plainText(mention({ scenario: getProject().scenario, language: useLanguage() }, id));
}
