import { startsWith, valueAt } from "@casewright/engine/draft";
import type { Effect, Path } from "@casewright/schemas";
import { useLayoutEffect, useRef, useState } from "react";
import { asOneStep } from "../../../workbench";
import {
  type Cursor,
  followPath,
  listAt,
  pathKey,
  samePath,
  useOpened,
  useOpenOnReveal,
  usePaths,
} from "../../fields";
import {
  type Commands,
  gapAfter,
  gapsOf,
  insertCommands,
  isCommand,
  isInside,
  listPathOf,
  moveCommands,
  type Outcome,
  outermost,
  positionOf,
  removeCommands,
  stepCommands,
} from "../command-tree";
import { useOwningEvent } from "../owning-event";
import { commandsFromText, copyCommands } from "./clipboard";
import { writtenCommands } from "./typed";

/** Names the element that takes the focus for a command, or for typing in a gap. */
export const stopProps = (kind: "command" | "gap", path: Path) => ({
  "data-stop": kind + pathKey(path),
});

export function focusStop(stop: Element | null | undefined): void {
  const target = stop?.matches(".command-gap") ? stop.querySelector("textarea") : stop;
  if (target instanceof HTMLElement) target.focus();
}

export type Tree = ReturnType<typeof useTree>;

/** What is selected, open and collapsed in one command list, and all that can be done to it. */
export function useTree(of: Cursor<Effect[]>, required: boolean) {
  const root = of.list;
  const event = useOwningEvent(of.at);
  const element = useRef<HTMLDivElement>(null);
  // The first is where a range selection starts.
  const [picked, setPicked] = usePaths(of.value);
  const [editing, setEditing] = useOpened(of.value);
  const [[typingAt], setTyping] = usePaths(of.value);
  const setTypingAt = (gap: Path | undefined) => setTyping(gap ? [gap] : []);
  // By identity, so that a command stays collapsed wherever it is moved.
  const [collapsed, setCollapsed] = useState<ReadonlySet<unknown>>(new Set());
  const [focus, setFocus] = useState<ReturnType<typeof stopProps>>();

  useLayoutEffect(() => {
    const stop = focus && element.current?.querySelector(`[data-stop='${focus["data-stop"]}']`);
    focusStop(stop);
  }, [focus]);

  const commandsIn = (isClosed: (command: unknown) => boolean) =>
    gapsOf(root, isClosed).filter((gap) => isCommand(root, gap));
  const isCollapsed = (command: unknown) => collapsed.has(command);
  const selected = picked.filter((path) => isCommand(root, path));

  useOpenOnReveal([of], (rest, request) => {
    const trail = commandsIn(() => false).filter((path) => startsWith(rest, path));
    const around = trail.map((path) => valueAt(root, path));
    const path = trail.at(-1);
    setCollapsed(new Set([...collapsed].filter((command) => !around.includes(command))));
    setPicked(path ? [path] : []);
    if (request.focus) setEditing(path && { path, takesFocus: false });
    else if (editing && !(path && samePath(editing.path, path))) setEditing(undefined);
  });

  function select(paths: Path[], focused = paths.at(-1)) {
    setPicked(paths);
    setTypingAt(undefined);
    if (focused) setFocus(stopProps("command", focused));
  }

  function typeAt(gap: Path) {
    setPicked([]);
    setTypingAt(gap);
    setFocus(stopProps("gap", gap));
  }

  function write(next: Commands) {
    of.update(() => (next.length > 0 || required ? next : undefined));
    setEditing(undefined);
  }

  function apply(outcome: Outcome | undefined) {
    if (!outcome) return;
    write(outcome.root);
    select(outcome.selected);
  }

  const chosen = () => outermost(root, selected);
  const commandsAt = (paths: Path[]) => paths.map((path) => valueAt(root, path));
  const afterSelection = () => {
    const last = chosen().at(-1);
    return last ? gapAfter(last) : [root.length];
  };

  return {
    of,
    root,
    event,
    element,
    selected,
    editing,
    typingAt,
    isCollapsed,
    select,
    typeAt,
    afterSelection,
    isSelected: (path: Path) => selected.some((other) => samePath(other, path)),
    stopTyping: () => setTypingAt(undefined),
    selectAll: () => select(root.map((_, index) => [index])),
    clearSelection: () => setPicked([]),

    extendTo(path: Path) {
      const shown = commandsIn(isCollapsed);
      const place = (wanted: Path) => shown.findIndex((other) => samePath(other, wanted));
      const [from, to] = [Math.max(0, place(selected[0] ?? path)), place(path)];
      const range = shown.slice(Math.min(from, to), Math.max(from, to) + 1);
      select(from <= to ? range : range.reverse());
    },

    toggleSelected(path: Path) {
      const others = selected.filter((other) => !samePath(other, path));
      select(others.length < selected.length ? others : [...selected, path], path);
    },

    setCollapsed(path: Path, closed: boolean) {
      const command = valueAt(root, path);
      const others = [...collapsed].filter((other) => other !== command);
      setCollapsed(new Set(closed ? [...others, command] : others));
      if (closed && selected.some((other) => isInside(other, path))) select([path]);
    },

    toggleEditor(path: Path, isOpen = editing && samePath(editing.path, path)) {
      setEditing(isOpen ? undefined : { path, takesFocus: true });
      if (isOpen) select([path]);
      else setPicked([path]);
    },

    /** Afterwards the author fills in the new command, or else types on below it. */
    insert(gap: Path, commands: Commands, opens = false) {
      write(insertCommands(root, gap, commands).root);
      if (!opens) return typeAt([...listPathOf(gap), positionOf(gap) + commands.length]);
      setTypingAt(undefined);
      setPicked([gap]);
      setEditing({ path: gap, takesFocus: true });
    },

    /** As `insert`, for a line that the author has left: the focus stays where it went. */
    keep(gap: Path, commands: Commands) {
      // The command that held the line may have gone with it.
      const holder = gap.findLastIndex(
        (step, depth) => typeof step === "number" && depth < gap.length - 1,
      );
      of.update((now) => {
        const list = listAt(now, []);
        const owner = followPath(root, list, gap.slice(0, holder + 1));
        const at = owner ? [...owner, ...gap.slice(holder + 1)] : [list.length];
        return insertCommands(list, at, commands).root;
      });
      setTypingAt(undefined);
    },

    paste(gap: Path, text: string) {
      asOneStep(() => {
        const commands = commandsFromText(text, event) ?? writtenCommands(text, event);
        if (commands.length > 0) apply(insertCommands(root, gap, commands));
      });
    },

    copy: () => copyCommands(commandsAt(chosen()), event),
    duplicate: () =>
      apply(insertCommands(root, afterSelection(), structuredClone(commandsAt(chosen())))),
    moveTo: (gap: Path) => apply(moveCommands(root, selected, gap)),
    step: (direction: -1 | 1) => apply(stepCommands(root, selected, direction, isCollapsed)),

    remove(paths = selected) {
      const [first] = outermost(root, paths);
      if (!first) return;
      const rest = removeCommands(root, paths);
      write(rest);
      if (isCommand(rest, first)) select([first]);
      else typeAt(first);
    },
  };
}
