import { listOf } from "@casewright/engine/draft";
import { canPlace, placeThing } from "@casewright/engine/edit";
import { nameOf } from "@casewright/engine/prose";
import { INVENTORY, type Item, type Project } from "@casewright/schemas";
import { X } from "lucide-react";
import { useMemo } from "react";
import { AddButton, anchor, BoundField, type Cursor, FieldGroup } from "../../parts/fields";
import { RecordLink, RecordPicker } from "../../parts/pickers";
import { IconButton, toast } from "../../ui";
import {
  edit,
  findRecord,
  getProject,
  tableOf,
  useDocument,
  useTableFields,
} from "../../workbench";
import { t, useT } from "./messages";

function move(id: string, to: string | null): void {
  const name = nameOf(getProject().scenario, id);
  if (canPlace(getProject(), id, to))
    edit(t("moveThing", { name }), (draft) => placeThing(draft, id, to));
  else toast(t("insideItself", { name }), { tone: "warning" });
}

/** Where an item with no `at` is. */
const listedIn = (project: Project, id: string) =>
  (
    tableOf(project, "locations").find((row) => listOf(row?.contents).includes(id)) ??
    tableOf(project, "items").find((row) => listOf(row?.contains).includes(id))
  )?.id ?? null;

/** An item's or a person's place. The lists of what is in each place are kept in step. */
export function PlaceOfThing({ of }: { of: Cursor<Pick<Item, "id" | "at">> }) {
  const t = useT();
  const [id, at] = [of.key("id").text ?? "", of.key("at")];
  const isItem = of.at.table === "items";
  const place = useDocument((project) => (at.isSet ? (at.text ?? null) : listedIn(project, id)));
  return (
    <BoundField of={at} label={t("place")} inline>
      <RecordPicker
        tables={isItem ? ["locations", "items", "npcs"] : ["locations"]}
        extras={isItem ? [INVENTORY] : []}
        filter={(other) => other !== id}
        value={place}
        onChange={(to) => move(id, to)}
        onNowhere={() => move(id, null)}
      />
    </BoundField>
  );
}

interface ContentsProps {
  /** The list that names what is there; for a person, who has none, a field that stays unset. */
  of: Cursor<string[]>;
  place: string | undefined;
  label: string;
  hint?: string;
}

/** What starts directly at a place, whether its own `at` or the place's list says so. */
export function Contents({ place = "", ...field }: ContentsProps) {
  const t = useT();
  const isLocation = field.of.at.table === "locations";
  const items = useTableFields("items", ["id", "at"]);
  const npcs = useTableFields("npcs", ["id", "at"]);
  const events = useTableFields("events", ["id", "at", "npc"]);
  const [things, scenes] = useMemo(
    () => [
      [...npcs, ...items].filter((row) => row?.at === place).map(({ id }) => id),
      events.filter((row) => (row?.npc ?? row?.at) === place).map(({ id }) => id),
    ],
    [items, npcs, events, place],
  );
  const ids = [...new Set([...things, ...field.of.list])].map(String);
  const takeOut = (id: string) => {
    const found = findRecord(id);
    const isHere =
      things.includes(id) || (found?.table === "items" && found.record.at === undefined);
    if (isHere) move(id, null);
    else field.of.update(() => field.of.list.filter((entry) => String(entry) !== id));
  };

  return (
    <FieldGroup {...field} except={() => false}>
      <div className="chips">
        {ids.map((id) => (
          <span key={id} className="chip" {...anchor(field.of.into([field.of.list.indexOf(id)]))}>
            <RecordLink id={id} icon />
            <IconButton
              icon={X}
              size="sm"
              label={t("takeOut", { name: nameOf(getProject().scenario, id) })}
              onClick={() => takeOut(id)}
            />
          </span>
        ))}
        {scenes.map((id) => (
          <span key={id} className="chip">
            <RecordLink id={id} icon />
          </span>
        ))}
        <RecordPicker
          tables={isLocation ? ["items", "npcs"] : ["items"]}
          value={undefined}
          filter={(id) => id !== place && !ids.includes(id)}
          onChange={(id) => move(id, place)}
          aria-label={t("addThing")}
          trigger={<AddButton label={t("addThing")} />}
        />
      </div>
    </FieldGroup>
  );
}
