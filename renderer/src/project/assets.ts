import type { Asset } from "@casewright/engine/files";
import { assetFile } from "@casewright/engine/format";
import { create } from "zustand";
import { projectApi, projectPath, useProjectSession } from "./session";

const useAssetList = create<Asset[]>(() => []);

/** The open project's files under `assets/`. */
export const useAssets = (): Asset[] => useAssetList();

export async function refreshAssets(): Promise<void> {
  const { info } = useProjectSession.getState();
  const assets = info ? await projectApi<Asset[]>("assets").catch(() => undefined) : [];
  const changed = assets && JSON.stringify(assets) !== JSON.stringify(useAssetList.getState());
  if (changed && info === useProjectSession.getState().info) useAssetList.setState(assets, true);
}

export const assetUrl = (name: string): string =>
  `api/${projectPath("asset")}?${new URLSearchParams({ name: assetFile(name) })}`;

/** Returns its name under `assets/`, which has a number added if the file's own was taken. */
export async function uploadAsset(file: File): Promise<string> {
  const name = await projectApi<string>("asset", { query: { name: file.name }, body: file });
  await refreshAssets();
  return name;
}
