/** Keeps what is open, selected or focused on its entry when undo or an outside change shifts a list. */

import { valueAt } from "@casewright/engine/draft";
import { pairUp } from "@casewright/engine/files";
import type { Path } from "@casewright/schemas";
import { useRef, useState } from "react";
import { listAt } from "./paths";

/** Where the entry at `path` of `before` stands in `after`, unless it was removed. */
export function followPath(before: unknown, after: unknown, path: Path): Path | undefined {
  const [step, ...rest] = path;
  if (step === undefined || before === after || valueAt(before, [step]) === undefined) return path;
  const now =
    typeof step === "number" ? pairUp(listAt(before, []), listAt(after, [])).indexOf(step) : step;
  if (now === -1) return undefined;
  const inner = followPath(valueAt(before, [step]), valueAt(after, [now]), rest);
  return inner && [now, ...inner];
}

/** State that holds paths into `root`. Those that are set count from the `root` of the next render. */
export function usePaths(root: unknown, initial: Path[] = []) {
  const [held, hold] = useState<{ paths: Path[]; into?: { root: unknown } }>({ paths: initial });
  let { paths, into } = held;
  if (paths.length > 0 && (!into || into.root !== root)) {
    if (into)
      paths = paths.map((path) => followPath(into.root, root, path)).filter((path) => !!path);
    hold({ paths, into: { root } });
  }
  return [paths, (paths: Path[]) => hold({ paths })] as const;
}

export interface Opened {
  path: Path;
  takesFocus: boolean;
}

/** The one entry inside `root` whose fields are open. */
export function useOpened(root: unknown) {
  const [[path], setPaths] = usePaths(root);
  const [takesFocus, setTakesFocus] = useState(false);
  const open = (opened?: Opened) => {
    setPaths(opened ? [opened.path] : []);
    setTakesFocus(opened?.takesFocus ?? false);
  };
  return [path && { path, takesFocus }, open] as const;
}

/** A React key for each entry of a list. */
export function useEntryKeys(list: readonly unknown[]): number[] {
  const seen = useRef({ list: [] as typeof list, keys: [] as number[], next: 0 }).current;
  if (list !== seen.list) {
    seen.keys = pairUp(seen.list, list).map((was) => seen.keys[was ?? -1] ?? seen.next++);
    seen.list = list;
  }
  return seen.keys;
}
