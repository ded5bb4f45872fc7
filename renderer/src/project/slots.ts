import type { SaveSlot } from "@casewright/engine/files";
import type { Save } from "@casewright/schemas";
import { projectApi } from "./session";

export const listSlots = () => projectApi<SaveSlot[]>("slots");

export const readSlot = (name: string) => projectApi<Save>("slot", { query: { name } });

export const writeSlot = (name: string, save: Save) =>
  projectApi("slot", { method: "PUT", query: { name }, body: save });

export const deleteSlot = (name: string) =>
  projectApi("slot", { method: "DELETE", query: { name } });
