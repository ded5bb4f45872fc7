import { valueAt } from "@casewright/engine/draft";
import type { Address, Path, Project } from "@casewright/schemas";
import { edit } from "./edit";
import { fieldKey } from "./fields";
import { useDocument } from "./store";

type Container = Record<string | number, unknown>;

const isContainer = (value: unknown): value is Container =>
  typeof value === "object" && value !== null;

const pathInScenario = ({ table, index, path }: Address): Path =>
  table === "head" ? path : [table, index, ...path];

export const useValueAt = (address: Address) =>
  useDocument(({ scenario }) => valueAt(scenario, pathInScenario(address)));

function write(parent: Container, [key, ...rest]: Path, value: unknown) {
  if (key === undefined) return;
  if (rest.length > 0) {
    if (!isContainer(valueAt(parent, [key]))) {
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
