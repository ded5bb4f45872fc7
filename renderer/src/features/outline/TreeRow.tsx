import { recordName } from "@casewright/engine/prose";
import { Backpack, ChevronRight, CircleDashed, Globe } from "lucide-react";
import { type CSSProperties, memo, type SyntheticEvent } from "react";
import { useLanguage } from "../../i18n";
import { usePictureDrop } from "../../parts/assets";
import { ProblemMark } from "../../parts/problems";
import { Badge, TableIcon, TextInput } from "../../ui";
import { useDocument } from "../../workbench";
import { rename } from "./commands";
import { setOpen } from "./folding";
import { useT } from "./messages";
import { type GroupName, isRecord, type Row } from "./tree";

export const ROW_HEIGHT = 26;
const GROUP_ICONS = { inventory: Backpack, everywhere: Globe, nowhere: CircleDashed };

interface TreeRowProps extends Row {
  position: number;
  /** Given while the cursor is on the row. */
  cursorId: string | undefined;
  isDropTarget: boolean;
  /** Given while the row is being renamed. */
  onRenamed: ((refocus: boolean) => void) | undefined;
}

const keepFromRow = (event: SyntheticEvent) => event.stopPropagation();

export const TreeRow = memo((props: TreeRowProps) => {
  const { node, depth, open, position, cursorId, isDropTarget, onRenamed } = props;
  const t = useT();
  const language = useLanguage();
  const name = useDocument(({ scenario }) =>
    isRecord(node)
      ? recordName({ scenario, language }, node.kind, node.index)
      : t(node.kind as GroupName),
  );
  const isStart = useDocument(
    ({ scenario }) => node.kind === "locations" && scenario.start === node.id,
  );
  const pictureDrop = usePictureDrop(isRecord(node) && { table: node.kind, index: node.index });
  const GroupIcon = GROUP_ICONS[node.kind as GroupName];

  return (
    <div
      id={cursorId}
      className="outline-row"
      role="treeitem"
      tabIndex={undefined}
      aria-label={name}
      aria-level={depth + 1}
      aria-expanded={open}
      aria-selected={cursorId !== undefined}
      data-row={position}
      data-kind={isRecord(node) ? node.kind : "group"}
      {...pictureDrop}
      data-drop={isDropTarget || pictureDrop?.["data-drop"]}
      draggable={depth > 0 && !onRenamed}
      style={{ top: position * ROW_HEIGHT, "--depth": Math.min(depth, 6) } as CSSProperties}
    >
      <span className="outline-twisty">
        {open !== undefined && (
          <ChevronRight
            size={13}
            onDoubleClick={keepFromRow}
            onClick={(event) => {
              keepFromRow(event);
              setOpen([node], !open);
            }}
          />
        )}
      </span>
      {isRecord(node) ? <TableIcon table={node.kind} /> : <GroupIcon size={14} />}
      {isRecord(node) && onRenamed ? (
        <TextInput
          autoFocus
          aria-label={t("name")}
          value={name}
          onFocus={(event) => event.target.select()}
          onClick={keepFromRow}
          onDoubleClick={keepFromRow}
          onCommit={(text) => text.trim() && rename(node, text.trim())}
          onBlur={() => onRenamed(false)}
          onKeyDown={({ key }) => (key === "Enter" || key === "Escape") && onRenamed(true)}
        />
      ) : (
        <>
          <span className="truncate">{name}</span>
          {isStart && <Badge tone="accent">{t("start")}</Badge>}
          <span className="spacer" />
          {open === false && <span className="outline-count">{node.children.length}</span>}
          {isRecord(node) && <ProblemMark table={node.kind} index={node.index} />}
        </>
      )}
    </div>
  );
});
