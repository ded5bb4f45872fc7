import type { Address, Path, Project } from "@casewright/schemas";
import { edit } from "./edit";
import { fieldKey } from "./fields";
import { useDocument } from "./store";

type Container = Record<string | number, unknown>;

const isContainer = (value: unknown): value is Container =>
  typeof value === "object" && value !== null;

const child = (parent: unknown, key: string | number) =>
  isContainer(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;

const pathInScenario = ({ table, index, path }: Address): Path =>
  table === "head" ? path : [table, index, ...path];

export const valueAt = (project: Project, address: Address) =>
  pathInScenario(address).reduce<unknown>(child, project.scenario);

export const useValueAt = (address: Address) => useDocument((project) => valueAt(project, address));

function write(parent: Container, [key, ...rest]: Path, value: unknown) {
  if (key === undefined) return;
  if (rest.length > 0) {
    if (!isContainer(child(parent, key))) {
      if (value === undefined) return;
      parent[key] = typeof rest[0] === "number" ? [] : {};
    }
    write(parent[key] as Container, rest, value);
  } else if (value !== undefined) parent[key] = value;
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
}

/** Sets a value in a draft, making missing parents. `undefined` removes it. */
export const writeAt = (draft: Project, address: Address, value: unknown) =>
  write(draft.scenario as Container, pathInScenario(address), value);

/** Unless `merge` is false, a run of edits at one address is one undo step. */
export function editAt(label: string, address: Address, value: unknown, { merge = true } = {}) {
  edit(label, (draft) => writeAt(draft, address, value), {
    mergeKey: merge ? fieldKey(address) : undefined,
  });
}
