/** A command list as a tree. A path names a command, or the gap just before where it would stand. */

import { startsWith, valueAt } from "@casewright/engine/draft";
import { blankScenario } from "@casewright/engine/edit";
import { effectBranches, type Voice } from "@casewright/engine/prose";
import type { Effect, Path } from "@casewright/schemas";
import { listAt, samePath, withValue } from "../fields";

export type Commands = readonly unknown[];

// Where a command's branches are does not depend on what anything is called.
const ANY_VOICE: Voice = { scenario: blankScenario("", "en"), language: "en" };
const branchesOf = (command: unknown) => effectBranches(ANY_VOICE, command as Effect);

/** Every gap, in reading order, but for those inside the commands that `isClosed` picks. */
export function gapsOf(
  root: Commands,
  isClosed: (command: unknown, path: Path) => boolean,
  list: Path = [],
): Path[] {
  const commands = listAt(root, list);
  const gaps = commands.flatMap((command, index) => {
    const path = [...list, index];
    const inner = isClosed(command, path) ? [] : branchesOf(command);
    return [path, ...inner.flatMap((branch) => gapsOf(root, isClosed, [...path, ...branch.path]))];
  });
  return [...gaps, [...list, commands.length]];
}

export const listPathOf = (path: Path) => path.slice(0, -1);
export const positionOf = (path: Path) => path.at(-1) as number;
export const gapAfter = (path: Path): Path => [...listPathOf(path), positionOf(path) + 1];
export const isCommand = (root: Commands, path: Path) =>
  positionOf(path) < listAt(root, listPathOf(path)).length;

export const isInside = (path: Path, command: Path) =>
  path.length > command.length && startsWith(path, command);

/** Those of `paths` that are commands and lie inside no other of them, in reading order. */
export const outermost = (root: Commands, paths: readonly Path[]) =>
  gapsOf(root, (_, gap) => paths.some((path) => samePath(path, gap))).filter(
    (gap) => isCommand(root, gap) && paths.some((path) => samePath(path, gap)),
  );

/** A changed tree, and the commands to select in it. */
export interface Outcome {
  root: Commands;
  selected: Path[];
}

export function insertCommands(root: Commands, gap: Path, commands: Commands): Outcome {
  const list = listPathOf(gap);
  const grown = listAt(root, list).toSpliced(positionOf(gap), 0, ...commands);
  return {
    root: withValue(root, list, grown) as Commands,
    selected: commands.map((_, offset) => [...list, positionOf(gap) + offset]),
  };
}

/** These go once they are emptied. An empty `push` is what allows pushing, and `each` is its command. */
const OPTIONAL_LISTS: unknown[] = ["then", "else", "shock"];

export function removeCommands(root: Commands, paths: readonly Path[]): Commands {
  return outermost(root, paths).reduceRight((rest, path) => {
    const list = listPathOf(path);
    const emptied = OPTIONAL_LISTS.includes(list.at(-1)) && listAt(rest, list).length === 1;
    return withValue(rest, emptied ? list : path, undefined) as Commands;
  }, root);
}

/** Where a gap is once the commands at `removed` are gone. */
const shifted = (gap: Path, removed: readonly Path[]): Path =>
  gap.map((step, depth) => {
    if (typeof step !== "number") return step;
    const list = gap.slice(0, depth);
    const earlier = removed.filter(
      (path) => samePath(listPathOf(path), list) && positionOf(path) < step,
    );
    return step - earlier.length;
  });

/** Undefined if the gap lies inside one of the commands. */
export function moveCommands(
  root: Commands,
  paths: readonly Path[],
  gap: Path,
): Outcome | undefined {
  const moved = outermost(root, paths);
  if (moved.some((path) => isInside(gap, path))) return undefined;
  const commands = moved.map((path) => valueAt(root, path));
  return insertCommands(removeCommands(root, moved), shifted(gap, moved), commands);
}

/** Moves the commands one gap up or down, into and out of every branch that is not collapsed. */
export function stepCommands(
  root: Commands,
  paths: readonly Path[],
  direction: -1 | 1,
  isCollapsed: (command: unknown) => boolean,
): Outcome | undefined {
  const moved = outermost(root, paths);
  const edge = moved.at(direction < 0 ? 0 : -1);
  if (!edge) return undefined;
  const gaps = gapsOf(
    root,
    (command, gap) => isCollapsed(command) || moved.some((path) => samePath(path, gap)),
  );
  const from = direction < 0 ? edge : gapAfter(edge);
  const gap = gaps[gaps.findIndex((other) => samePath(other, from)) + direction];
  return gap && moveCommands(root, moved, gap);
}
