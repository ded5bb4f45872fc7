import { assetFile } from "@casewright/engine/format";
import { projectStore } from "../open-project";
import { type Asset, json } from "./api";
import { projectApi, useProjectSession } from "./session";

const useAssetList = projectStore<Asset[]>(() => []);

/** The open project's files under `assets/`. */
export const useAssets = (): Asset[] => useAssetList();

export async function refreshAssets(): Promise<void> {
  const { info } = useProjectSession.getState();
  const assets = info ? await json(projectApi().assets.$get()).catch(() => undefined) : [];
  const changed = assets && JSON.stringify(assets) !== JSON.stringify(useAssetList.getState());
  if (changed && info === useProjectSession.getState().info) useAssetList.setState(assets, true);
}

export const assetUrl = (name: string): string =>
  `api/projects/${useProjectSession.getState().info?.id}/asset?${new URLSearchParams({ name: assetFile(name) })}`;

/** Returns its name under `assets/`, which has a number added if the file's own was taken. */
export async function uploadAsset(file: File): Promise<string> {
  const name = await json(
    projectApi().asset.$post({ query: { name: file.name } }, { init: { body: file } }),
  );
  await refreshAssets();
  return name;
}
