import type { Save } from "@casewright/schemas";
import { json } from "./api";
import { projectApi } from "./session";

export const listSlots = () => json(projectApi().slots.$get());

export const readSlot = (name: string): Promise<Save> =>
  json(projectApi().slot.$get({ query: { name } }));

export const writeSlot = (name: string, save: Save) =>
  projectApi().slot.$put({ query: { name }, json: save });

export const deleteSlot = (name: string) => projectApi().slot.$delete({ query: { name } });
