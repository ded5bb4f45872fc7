import { useVirtualizer } from "@tanstack/react-virtual";
import {
  type KeyboardEvent,
  type SyntheticEvent,
  useCallback,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
} from "react";
import { ContextMenu } from "../../ui";
import { getPlace, reveal, select, useSelection, useShortcutHelp } from "../../workbench";
import { addressOfNode, deleteNode, newItem, nodeMenu, openNode } from "./commands";
import { setOpen } from "./folding";
import { useT } from "./messages";
import { ROW_HEIGHT, TreeRow } from "./TreeRow";
import { isRecord, lineage, type OutlineTable, type Row, type Tree, type TreeNode } from "./tree";
import { useTreeDrag } from "./useTreeDrag";

const PAGE = 15;
const rowHeight = () => ROW_HEIGHT;
const keyOf = (node: TreeNode) => `${node.kind}/${node.isUnique ? node.id : `#${node.index}`}`;

/** The cursor is on the selected record; it can also rest on a group, which is no record. */
function useCursor(tree: Tree) {
  const selection = useSelection();
  const [groupId, setGroupId] = useState<string>();
  const node = selection
    ? tree.nodes[selection.table as OutlineTable]?.[selection.index]
    : tree.roots.findLast((root) => root.id === groupId);
  const moveTo = (node: TreeNode | undefined) => {
    if (!node) return;
    setGroupId(isRecord(node) ? undefined : node.id);
    if (isRecord(node)) reveal(addressOfNode(node), { view: getPlace().view });
    else select(null);
  };
  return [node, moveTo] as const;
}

export function TreeList({ tree, rows }: { tree: Tree; rows: Row[] }) {
  const t = useT();
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [cursor, moveTo] = useCursor(tree);
  const position = useMemo(() => rows.findIndex(({ node }) => node === cursor), [rows, cursor]);
  const [renaming, setRenaming] = useState<string>();
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => list.current,
    estimateSize: rowHeight,
    overscan: 6,
  });
  const shown = virtualizer.getVirtualItems();

  const uncover = useEffectEvent(() => setOpen(lineage(cursor?.parent), true));
  const cursorId = cursor?.id;
  useEffect(() => {
    if (cursorId !== undefined) uncover();
  }, [cursorId]);
  // Where the arrows go on from once the record under the cursor has been deleted.
  const lastPosition = useRef(0);
  useEffect(() => {
    if (position < 0) return;
    lastPosition.current = position;
    virtualizer.scrollToIndex(position);
  }, [virtualizer, position]);

  const nodeAt = ({ target }: SyntheticEvent) =>
    rows[Number((target as Element).closest<HTMLElement>("[data-row]")?.dataset.row)]?.node;
  const drag = useTreeDrag(nodeAt);
  const stopRenaming = useCallback((refocus: boolean) => {
    setRenaming(undefined);
    if (refocus) list.current?.focus();
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== list.current || event.ctrlKey || event.metaKey || event.altKey) return;
    const open = rows[position]?.open;
    const goTo = (to: number) => moveTo(rows[Math.max(0, Math.min(rows.length - 1, to))]?.node);
    const step = (by: number) => goTo(position < 0 ? lastPosition.current : position + by);
    const record = cursor && isRecord(cursor) ? cursor : undefined;
    const keys: Record<string, () => unknown> = {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      PageDown: () => step(PAGE),
      PageUp: () => step(-PAGE),
      Home: () => goTo(0),
      End: () => goTo(rows.length),
      ArrowRight: () => (open ? goTo(position + 1) : cursor && setOpen([cursor], true)),
      ArrowLeft: () => (open && cursor ? setOpen([cursor], false) : moveTo(cursor?.parent)),
      Enter: () => record && openNode(record),
      F2: () => setRenaming(record && keyOf(record)),
      Delete: () => record && deleteNode(record),
      Backspace: () => record && deleteNode(record),
    };
    if (!keys[event.key] || event.shiftKey) return;
    event.preventDefault();
    keys[event.key]?.();
  }
  useShortcutHelp(t("title"), [
    { keys: ["up", "down"], label: t("walk") },
    { keys: ["left", "right"], label: t("fold") },
    { keys: "enter", label: t("open") },
    { keys: "delete", label: t("delete") },
    { keys: "shift+f10", label: t("menu") },
  ]);

  return (
    <ContextMenu
      items={() =>
        cursor ? nodeMenu(cursor, () => setRenaming(keyOf(cursor))) : [newItem("locations")]
      }
    >
      <div
        ref={list}
        className="outline-tree"
        role="tree"
        tabIndex={0}
        aria-label={t("tree")}
        aria-activedescendant={shown.some(({ index }) => index === position) ? id : undefined}
        data-main-control
        onKeyDown={onKeyDown}
        onClick={(event) => moveTo(nodeAt(event))}
        onContextMenu={(event) => moveTo(nodeAt(event))}
        onDoubleClick={(event) => {
          const node = nodeAt(event);
          if (node && isRecord(node)) openNode(node);
        }}
        {...drag.handlers}
      >
        <div style={{ height: virtualizer.getTotalSize() }}>
          {shown.map(({ index }) => {
            const row = rows[index] as Row;
            return (
              <TreeRow
                key={keyOf(row.node)}
                {...row}
                position={index}
                cursorId={index === position ? id : undefined}
                isDropTarget={row.node === drag.target}
                onRenamed={keyOf(row.node) === renaming ? stopRenaming : undefined}
              />
            );
          })}
        </div>
      </div>
    </ContextMenu>
  );
}
