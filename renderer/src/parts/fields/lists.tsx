import { ArrowDown, ArrowUp, Ellipsis, Plus, Trash2, X } from "lucide-react";
import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button, IconButton, Menu, type MenuItem, TextInput } from "../../ui";
import { FieldGroup, type FieldOf, typeQuoted } from "./basic";
import type { Cursor } from "./cursor";
import { anchor } from "./document-cursor";
import { focusInside } from "./focus";
import { useEntryKeys } from "./following";
import { useT } from "./messages";
import { Problems } from "./Problems";
import { withEntryMoved } from "./paths";

/** Removing the last entry removes the list, unless the format requires it. */
export const removeEntry = <Entry,>(list: Cursor<Entry[]>, index: number, required = false) =>
  list.update(() =>
    list.list.length === 1 && !required ? undefined : list.list.toSpliced(index, 1),
  );

interface EntryMenuProps<Entry> {
  list: Cursor<Entry[]>;
  index: number;
  name: string;
  required?: boolean;
  extra?: MenuItem[];
  /** Told where the entry went; -1 if it was deleted. */
  onMoved?: (to: number) => void;
}

export function EntryMenu<Entry>(props: EntryMenuProps<Entry>) {
  const { list, index, name, required, extra = [], onMoved } = props;
  const t = useT();
  const move = (to: number) => ({
    enabled: () => to >= 0 && to < list.list.length,
    run() {
      list.update(() => withEntryMoved(list.list, index, to));
      onMoved?.(to);
    },
  });
  const remove = () => {
    removeEntry(list, index, required);
    onMoved?.(-1);
  };
  return (
    <Menu
      trigger={<IconButton icon={Ellipsis} size="sm" label={t("moreFor", { name })} />}
      items={[
        { label: t("moveUp"), icon: ArrowUp, ...move(index - 1) },
        { label: t("moveDown"), icon: ArrowDown, ...move(index + 1) },
        ...extra,
        "separator",
        { label: t("delete"), icon: Trash2, danger: true, run: remove },
      ]}
    />
  );
}

export const AddButton = ({ label, ...button }: ComponentProps<"button"> & { label: string }) => (
  <Button className="field-add" variant="ghost" size="sm" icon={Plus} {...button}>
    {label}
  </Button>
);

interface RowsProps<Entry> extends FieldOf<Entry[]> {
  row: (entry: Cursor<Entry>, name: string) => ReactNode;
  /** What adds an entry. */
  children: ReactNode;
}

/** A short list with one line of controls for each entry. */
export function RowsField<Entry>({ row, children, ...field }: RowsProps<Entry>) {
  const t = useT();
  const keys = useEntryKeys(field.of.list);
  return (
    <FieldGroup {...field}>
      {[...field.of.entries().entries()].map(([index, entry]) => {
        const name = `${field.label} ${index + 1}`;
        return (
          <div key={keys[index]} {...anchor(entry)}>
            <div className="field-joined">
              {row(entry, name)}
              <IconButton
                icon={X}
                size="sm"
                label={t("remove", { name })}
                onClick={() => removeEntry(field.of, index, field.required)}
              />
            </div>
            <Problems at={entry.at} />
          </div>
        );
      })}
      {children}
    </FieldGroup>
  );
}

/** Text entered in the last, empty line becomes an entry. */
export function TextsField({ adding, ...field }: FieldOf<string[]> & { adding: string }) {
  return (
    <RowsField
      {...field}
      row={(entry, name) => (
        <TextInput
          aria-label={name}
          value={entry.text}
          onChange={(text) => typeQuoted(entry, text)}
        />
      )}
    >
      <TextInput
        className="field-new"
        aria-label={adding}
        placeholder={`+ ${adding}`}
        value=""
        onCommit={(text) => text.trim() && field.of.append(text.trim())}
      />
    </RowsField>
  );
}

interface BoxesProps<Entry> extends FieldOf<Entry[]> {
  adding: string;
  blank: () => Entry;
  children: (entry: Cursor<Entry>) => ReactNode;
}

/** A list whose entries are small forms. */
export function BoxesField<Entry>({ adding, blank, children, ...field }: BoxesProps<Entry>) {
  const boxes = useRef<HTMLDivElement>(null);
  const keys = useEntryKeys(field.of.list);
  const add = () => {
    field.of.append(blank());
    requestAnimationFrame(() => focusInside(boxes.current?.lastElementChild));
  };
  return (
    <FieldGroup {...field}>
      <div className="field-boxes" ref={boxes}>
        {[...field.of.entries().entries()].map(([index, entry]) => (
          <div key={keys[index]} className="field-box" {...anchor(entry)}>
            <div className="form">
              {children(entry)}
              <Problems at={entry.at} except={(rest) => rest.length > 0} />
            </div>
            <EntryMenu
              list={field.of}
              index={index}
              name={`${field.label} ${index + 1}`}
              required={field.required}
            />
          </div>
        ))}
      </div>
      <AddButton label={adding} onClick={add} />
    </FieldGroup>
  );
}
