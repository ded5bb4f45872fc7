import { projectStore } from "../../workbench";
import type { TreeNode } from "./tree";

interface Folding {
  openByDefault: boolean;
  /** By id. */
  exceptions: ReadonlySet<string>;
}

export const useFolding = projectStore<Folding>(() => ({
  openByDefault: true,
  exceptions: new Set(),
}));

export const isOpen = ({ openByDefault, exceptions }: Folding, node: TreeNode) =>
  openByDefault !== exceptions.has(node.id);

export function setOpen(nodes: Iterable<TreeNode>, open: boolean) {
  const folding = useFolding.getState();
  const changing = [...nodes].filter((node) => isOpen(folding, node) !== open);
  if (changing.length === 0) return;
  const exceptions = new Set(folding.exceptions);
  for (const { id } of changing) if (!exceptions.delete(id)) exceptions.add(id);
  useFolding.setState({ exceptions });
}

export const toggleAll = () =>
  useFolding.setState(({ openByDefault }) => ({
    openByDefault: !openByDefault,
    exceptions: new Set(),
  }));
