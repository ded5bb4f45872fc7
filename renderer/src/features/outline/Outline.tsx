import { alikeBy } from "@casewright/engine/draft";
import { writtenName } from "@casewright/engine/prose";
import { ChevronsDownUp, ChevronsUpDown, Plus } from "lucide-react";
import { memo, useDeferredValue, useMemo, useState } from "react";
import { useMatcher } from "../../parts/pickers";
import { IconButton, Menu, SearchInput, TableIcon } from "../../ui";
import {
  derived,
  getProject,
  PLACED_TABLES,
  reveal,
  selectedLocation,
  tableOf,
  useDocument,
  useSelection,
} from "../../workbench";
import { newItem } from "./commands";
import { isOpen, toggleAll, useFolding } from "./folding";
import { useT } from "./messages";
import { TreeList } from "./TreeList";
import { buildTree, flatten, isRecord, placingOf, type TreeNode, withAncestors } from "./tree";
import "./outline.css";

const treeOf = derived(buildTree, (before, after) => alikeBy(placingOf, before, after));

const nameOfNode = (node: TreeNode) =>
  isRecord(node) ? writtenName(node.kind, tableOf(getProject(), node.kind)[node.index]) : "";

function SettingsEntry() {
  const t = useT();
  return (
    <button
      type="button"
      className="outline-row outline-settings"
      aria-current={useSelection()?.table === "head"}
      onClick={() => reveal({ table: "head", index: 0, path: [] })}
    >
      <TableIcon table="head" />
      {t("settings")}
    </button>
  );
}

export default memo(function Outline() {
  const t = useT();
  const tree = useDocument(({ scenario }) => treeOf(scenario));
  const folding = useFolding();
  const [filter, setFilter] = useState("");
  const query = useDeferredValue(filter.trim());
  const matcher = useMatcher(query !== "");

  const rows = useMemo(() => {
    const score = matcher(query);
    const kept = query ? withAncestors(tree, (node) => score(nameOfNode(node)) > 0) : undefined;
    return flatten(tree, (node) => isOpen(folding, node), kept);
  }, [tree, folding, matcher, query]);

  return (
    <>
      <div className="toolbar outline-toolbar">
        <SearchInput
          className="spacer"
          placeholder={t("filter")}
          value={filter}
          onChange={setFilter}
        />
        <IconButton
          icon={folding.openByDefault ? ChevronsDownUp : ChevronsUpDown}
          label={t(folding.openByDefault ? "collapse" : "expand")}
          onClick={toggleAll}
        />
        <Menu
          trigger={<IconButton icon={Plus} label={t("add")} />}
          items={() =>
            (["locations", ...PLACED_TABLES] as const).map((table) =>
              newItem(table, selectedLocation()),
            )
          }
        />
      </div>
      <SettingsEntry />
      {rows.length > 0 ? (
        <TreeList tree={tree} rows={rows} />
      ) : (
        <p className="outline-note muted">{t("noMatch")}</p>
      )}
    </>
  );
});
