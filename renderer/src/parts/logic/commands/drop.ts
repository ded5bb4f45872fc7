import type { Path } from "@casewright/schemas";
import { type DragEvent, useState } from "react";
import { draggedFile, importAsset, isFileDrag } from "../../assets";
import { isSound } from "../../assets/sounds";
import { listAt } from "../../fields";
import { insertCommands, isInside } from "../command-tree";
import type { Tree } from "./useTree";

let dragged: Tree["element"] | undefined;

/** Makes a row the handle by which the selected commands are dragged. */
export const dragProps = (tree: Tree, path: Path) => ({
  draggable: true,
  onDragStart(event: DragEvent) {
    if (!tree.isSelected(path)) tree.select([path]);
    dragged = tree.element;
    event.dataTransfer.effectAllowed = "move";
    event.dataTransfer.setData("application/x-casewright-commands", "");
  },
  onDragEnd() {
    dragged = undefined;
  },
});

interface Target {
  /** The gaps at the row's upper and lower edges. It has at least one. */
  above?: Path;
  below?: Path;
  /** Takes a picture that is dropped on the row. Without this a file becomes a `show` command. */
  onPicture?: (asset: string) => void;
}

/** Makes a row take dragged commands and files. `data-drop` says where they would land. */
export function useDrop(tree: Tree, { above, below, onPicture }: Target) {
  const [edge, setEdge] = useState<"above" | "below" | "on">();
  const gapFor = (event: DragEvent) => {
    const { top, height } = event.currentTarget.getBoundingClientRect();
    return (event.clientY > top + height / 2 ? below : above) ?? below ?? above ?? [];
  };
  const accepts = (event: DragEvent) =>
    isFileDrag(event) ||
    (dragged === tree.element && !tree.selected.some((path) => isInside(gapFor(event), path)));

  return {
    "data-drop": edge,
    onDragOver(event: DragEvent) {
      if (!accepts(event)) return setEdge(undefined);
      event.preventDefault();
      event.stopPropagation();
      setEdge(onPicture && isFileDrag(event) ? "on" : gapFor(event) === above ? "above" : "below");
    },
    onDragLeave: () => setEdge(undefined),
    async onDrop(event: DragEvent) {
      setEdge(undefined);
      if (!accepts(event)) return;
      event.preventDefault();
      event.stopPropagation();
      const [gap, file] = [gapFor(event), draggedFile(event)];
      if (!file) return tree.moveTo(gap);
      const show = await importAsset(file, { sounds: true });
      if (show === undefined) return;
      if (onPicture && !isSound(show)) onPicture(show);
      else tree.of.update((now) => insertCommands(listAt(now, []), gap, [{ show }]).root);
    },
  };
}
