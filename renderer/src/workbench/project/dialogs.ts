import { create } from "zustand";
import { api, json, type PickKind } from "./api";
import { useProjectSession } from "./session";

export interface PickRequest {
  kind: PickKind;
  startIn: string;
  resolve(path: string | undefined): void;
}

export const useDialogs = create<{
  shown?: "new" | "history" | "conflict" | "mend";
  pick?: PickRequest;
}>(() => ({}));

export const closeDialog = () => useDialogs.setState({ shown: undefined });

/** Asks for a folder or a project, in the host's own dialog if it has one. `undefined` if cancelled. */
export async function pickPath(kind: PickKind, startIn = ""): Promise<string | undefined> {
  if (useProjectSession.getState().start?.nativePicker) {
    return (await json(api.pick.$post({ json: { kind, startIn } }))).path;
  }
  const path = await new Promise<string | undefined>((resolve) =>
    useDialogs.setState({ pick: { kind, startIn, resolve } }),
  );
  useDialogs.setState({ pick: undefined });
  return path;
}
