import { placeThing } from "@casewright/engine/edit";
import { nameField, nameOf } from "@casewright/engine/prose";
import { type Address, INVENTORY } from "@casewright/schemas";
import { ArrowUpRight, FlagTriangleRight, Pencil, Trash2 } from "lucide-react";
import { askDelete, renameOrExplain } from "../../parts/records";
import { type MenuItem, TABLE_ICONS } from "../../ui";
import {
  addressOf,
  edit,
  editAt,
  getProject,
  newRecord,
  newRecordLabel,
  PLACED_TABLES,
  reveal,
  tableOf,
} from "../../workbench";
import { t } from "./messages";
import { canHold, isRecord, type OutlineTable, type TreeNode } from "./tree";

type RecordNode = TreeNode & { kind: OutlineTable };

export const addressOfNode = ({ kind, index }: RecordNode): Address & { table: OutlineTable } => ({
  table: kind,
  index,
  path: [],
});

const placeId = (place: TreeNode) =>
  isRecord(place) ? place.id : place.kind === "inventory" ? INVENTORY : null;

export function move(thing: TreeNode, place: TreeNode) {
  const project = getProject();
  edit(t("move", { name: nameOf(project.scenario, thing.id) }), (draft) => {
    if (thing.kind !== "events") return placeThing(draft, thing.id, placeId(place));
    const event = tableOf(draft, "events")[thing.index];
    if (!event) return;
    const [field, other] =
      place.kind === "npcs" ? (["npc", "at"] as const) : (["at", "npc"] as const);
    delete event[other];
    if (isRecord(place)) event[field] = place.id;
    else delete event[field];
    return;
  });
}

/** Goes by the id, since rows may have shifted while the name was typed. */
export function rename(node: RecordNode, name: string) {
  const index = node.id && node.isUnique ? addressOf(node.id)?.index : node.index;
  if (index !== undefined) renameOrExplain(t("rename"), { table: node.kind, index }, name);
}

export const openNode = (node: RecordNode) =>
  reveal({ ...addressOfNode(node), path: node.kind === "events" ? [] : [nameField(node.kind)] });

export const deleteNode = (node: RecordNode) => askDelete([addressOfNode(node)]);

export const newItem = (table: OutlineTable, at?: string): MenuItem => ({
  label: newRecordLabel(table),
  icon: TABLE_ICONS[table],
  run: () => newRecord(table, { at }),
});

export function nodeMenu(node: TreeNode, startRenaming: () => void): MenuItem[] {
  const additions = PLACED_TABLES.filter(
    (kind) =>
      canHold(node, { kind, index: 0, id: "", children: [] }) &&
      !(kind === "events" && node.kind === "npcs"),
  ).map((table) => newItem(table, placeId(node) ?? undefined));
  if (!isRecord(node)) return additions;

  const makeStart: MenuItem = {
    label: t("makeStart"),
    icon: FlagTriangleRight,
    enabled: () => getProject().scenario.start !== node.id,
    run: () => editAt(t("makeStart"), { table: "head", index: 0, path: ["start"] }, node.id),
  };
  return [
    { label: t("open"), icon: ArrowUpRight, keys: "enter", run: () => openNode(node) },
    { label: t("rename"), icon: Pencil, keys: "f2", run: startRenaming },
    ...(node.kind === "locations" ? [makeStart] : []),
    ...(additions.length > 0 ? (["separator", ...additions] as const) : []),
    "separator",
    { label: t("delete"), icon: Trash2, keys: "delete", danger: true, run: () => deleteNode(node) },
  ];
}
