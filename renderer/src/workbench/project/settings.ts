import { create } from "zustand";
import { api, json } from "./api";

/** Kept by the back end, since the browser's own storage is lost whenever the port changes. */
const useSettings = create<Record<string, unknown>>(() => ({}));

export async function loadSettings(): Promise<void> {
  useSettings.setState(await json(api.settings.$get()).catch(() => ({})));
}

export const getSetting = <Value>(key: string) => useSettings.getState()[key] as Value | undefined;

export const useSetting = <Value>(key: string) =>
  useSettings((settings) => settings[key] as Value | undefined);

let unsent: Record<string, unknown> = {};
let sending: Promise<void> | undefined;

export function setSetting(key: string, value: unknown): void {
  useSettings.setState({ [key]: value });
  unsent[key] = value;
  sending ??= send();
}

export const settingsSent = () => sending;

/** One request at a time, so that the last value of a drag is the one that stays. */
async function send(): Promise<void> {
  while (Object.keys(unsent).length > 0) {
    const body = unsent;
    unsent = {};
    // A setting that cannot be kept still holds for this window.
    await api.settings.$patch({ json: body }).catch(() => {});
  }
  sending = undefined;
}
