import type { Path } from "@casewright/schemas";
import {
  ArrowDown,
  ArrowUp,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Pencil,
  Plus,
  Scissors,
  Trash2,
} from "lucide-react";
import type { Command } from "../../../ui";
import { gapAfter } from "../command-tree";
import { t } from "../messages";
import { latestCopy } from "./clipboard";
import type { Tree } from "./useTree";

/** What the row's menu offers, and the keys that do the same. */
export const rowActions = (tree: Tree, path: Path): Command[] => [
  { label: t("edit"), icon: Pencil, keys: ["enter", "f2"], run: () => tree.toggleEditor(path) },
  { label: t("insertAbove"), keys: ["shift+enter", "insert"], run: () => tree.typeAt(path) },
  {
    label: t("insertBelow"),
    icon: Plus,
    keys: ["space", "mod+enter", "/"],
    run: () => tree.typeAt(gapAfter(path)),
  },
  { label: t("moveUp"), icon: ArrowUp, keys: "alt+up", run: () => tree.step(-1) },
  { label: t("moveDown"), icon: ArrowDown, keys: "alt+down", run: () => tree.step(1) },
  {
    label: t("cut"),
    icon: Scissors,
    keys: "mod+x",
    run() {
      tree.copy();
      tree.remove();
    },
  },
  { label: t("copy"), icon: Copy, keys: "mod+c", run: tree.copy },
  {
    label: t("paste"),
    icon: ClipboardPaste,
    enabled: () => latestCopy() !== undefined,
    run: () => tree.paste(tree.afterSelection(), latestCopy() ?? ""),
  },
  { label: t("duplicate"), icon: CopyPlus, keys: "mod+d", run: tree.duplicate },
  { label: t("selectAll"), keys: "mod+a", run: tree.selectAll },
  {
    label: t("delete"),
    icon: Trash2,
    keys: ["delete", "backspace"],
    danger: true,
    run: () => tree.remove(),
  },
];
