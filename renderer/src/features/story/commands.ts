import { createRecord } from "@casewright/engine/edit";
import { centreOf } from "@casewright/engine/map";
import { kindName, writtenName } from "@casewright/engine/prose";
import { STORY_TABLES, type StoryTable, storyKey } from "@casewright/engine/story";
import type { Address } from "@casewright/schemas";
import { Pencil, Trash2 } from "lucide-react";
import { getLanguage } from "../../i18n";
import { boardHasKeys, type Camera, type Naming } from "../../parts/board";
import { askDelete, renameOrExplain } from "../../parts/records";
import { TABLE_ICONS } from "../../ui";
import {
  type Action,
  edit,
  getProject,
  getSelection,
  projectStore,
  select,
  trackRecord,
} from "../../workbench";
import { getStory, STORY_CARD, type Story } from "./derive";
import { t } from "./messages";

export const useStoryState = projectStore<{ tab: "graph" | "clues" | "timeline"; naming?: Naming }>(
  () => ({
    tab: "graph",
  }),
);

export const nodeAt = ({ numbers }: Story, selection: Address | null) =>
  selection ? numbers.get(storyKey(selection)) : undefined;

export const currentNode = () => nodeAt(getStory(), getSelection());

export function selectNode(number: number | undefined): void {
  const node = getStory().nodes[number ?? -1];
  select(node ? { ...node, path: [] } : null);
}

const kind = (table: StoryTable) => kindName(table, getLanguage()).toLowerCase();

/** Asks for a name in the middle of the graph, then adds the record. */
function add(camera: Camera, table: StoryTable): void {
  const commit = (name: string) => {
    let index = 0;
    edit(t("add", { kind: kind(table) }), (draft) => {
      ({ index } = createRecord(draft, table, name));
    });
    select({ table, index, path: [] });
  };
  const { x, y } = centreOf(camera.view());
  const box = { x: x - STORY_CARD.width / 2, y: y - STORY_CARD.height / 2, ...STORY_CARD };
  camera.show(box, true);
  const text = t("new", { kind: kind(table) });
  useStoryState.setState({ naming: { label: t("name"), box, text, commit, isNew: true } });
}

function rename(camera: Camera): void {
  const number = currentNode() ?? -1;
  const [node, box] = [getStory().nodes[number], getStory().boxes[number]];
  if (!node || !box) return;
  const text = writtenName(node.table, getProject().scenario[node.table]?.[node.index]);
  const find = trackRecord(node);
  const commit = (name: string) => {
    const now = find();
    if (now) renameOrExplain(t("rename"), now, name);
  };
  camera.show(box, true);
  useStoryState.setState({ naming: { label: t("name"), box, text, commit } });
}

/** By their ids, adding and renaming stand in for the window's own commands. */
export function storyActions(camera: Camera) {
  const enabled = () => boardHasKeys() && currentNode() !== undefined;
  const adding = STORY_TABLES.map(
    (table): Action => ({
      id: `new.${table}`,
      label: t("add", { kind: kind(table) }),
      group: "create",
      icon: TABLE_ICONS[table],
      run: () => add(camera, table),
    }),
  );
  const editing: Action[] = [
    {
      id: "rename",
      label: t("rename"),
      group: "edit",
      icon: Pencil,
      keys: "f2",
      enabled,
      run: () => rename(camera),
    },
    {
      id: "story.delete",
      label: t("delete"),
      group: "edit",
      icon: Trash2,
      keys: ["delete", "backspace"],
      danger: true,
      enabled,
      run: () => askDelete(getStory().nodes.filter((_, number) => number === currentNode())),
    },
  ];
  return { adding, editing, rename: () => rename(camera) };
}
