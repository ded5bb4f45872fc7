import type { Address, Path, Project } from "@casewright/schemas";
import type { Usage } from "../analysis";
import { isObject, valueAt } from "../draft";
import { snapshot } from "./snapshot";

/** The path to an address from the top of a project. */
export const pathOf = ({ table, index, path }: Address): Path =>
  table === "head" ? ["scenario", ...path] : ["scenario", table, index, ...path];

export const usagePath = (usage: Usage): Path =>
  usage.at ? pathOf(usage.at) : ["walkthroughs", usage.walkthrough, ...usage.path];

/** What holds the end of a path. An earlier step of the edit may have moved frozen values there, which are copied. */
function parentAt(root: unknown, path: Path): unknown {
  return path.slice(0, -1).reduce((holder, key) => {
    const child = valueAt(holder, [key]);
    if (typeof child !== "object" || child === null || !Object.isFrozen(child)) return child;
    const copy = Array.isArray(child) ? [...child] : { ...child };
    Reflect.set(holder as object, key, copy);
    return copy;
  }, root);
}

export function setAt(root: unknown, path: Path, value: unknown): void {
  const parent = parentAt(root, path);
  if (typeof parent === "object" && parent !== null) Reflect.set(parent, path.at(-1) ?? "", value);
}

/** Takes an entry out of its list, or a field out of its object. */
export function removeAt(root: unknown, path: Path): void {
  const parent = parentAt(root, path);
  const key = path.at(-1) ?? "";
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else if (typeof parent === "object" && parent !== null) Reflect.deleteProperty(parent, key);
}

/** Sets a value in a draft, making missing parents. `undefined` removes it. */
export function writeAt(draft: Project, at: Address, value: unknown): void {
  const path = pathOf(at);
  if (value === undefined) {
    removeAt(draft, path);
    return;
  }
  for (let length = 2; length < path.length; length++) {
    const parent = valueAt(draft, path.slice(0, length));
    if (typeof parent !== "object" || parent === null)
      setAt(draft, path.slice(0, length), typeof path[length] === "number" ? [] : {});
  }
  setAt(draft, path, value);
}

/** Renames a field where it stands among the others, so that the file's diff is one line. */
export function renameKey(root: unknown, path: Path, to: string): void {
  const parent = valueAt(root, path.slice(0, -1));
  if (!isObject(parent)) return;
  const entries = Object.entries(snapshot(parent)).filter(([key]) => key !== to);
  const renamed = entries.map(([key, value]) => [key === path.at(-1) ? to : key, value]);
  setAt(root, path.slice(0, -1), Object.fromEntries(renamed));
}
