import { boundsOf } from "@casewright/engine/map";
import type { Camera } from "../../parts/board";
import { toast } from "../../ui";
import { findRecord } from "../../workbench";
import { layOut } from "./auto-layout";
import { t } from "./messages";
import { editMap } from "./place-commands";
import { setPositions } from "./recipes";
import { getScene } from "./scene";
import { getMapSelection } from "./selection";
import { setMapState, useMapState } from "./state";

/** Lays out the selected locations if there are several, or else all, in a worker. */
export async function arrange(camera: Camera): Promise<void> {
  if (useMapState.getState().arranging) return;
  const scene = getScene();
  const { places } = getMapSelection();
  const everything = places.size < 2;
  const stopping = new AbortController();
  const report = (share: number) =>
    setMapState({ arranging: { share, stop: () => stopping.abort() } });
  report(0);
  let worker: Worker | undefined;
  try {
    const [{ default: Elk }, { default: ElkWorker }] = await Promise.all([
      import("elkjs/lib/elk-api"),
      import("elkjs/lib/elk-worker.min.js?worker"),
    ]);
    stopping.signal.throwIfAborted();
    const started = new ElkWorker();
    worker = started;
    const interrupted = new Promise<never>((_, reject) => {
      stopping.signal.onabort = started.onerror = reject;
    });
    const elk = new Elk({ workerFactory: () => started });
    const chosen = everything ? [...scene.ids.keys()] : [...places];
    const positions = await Promise.race([layOut(elk, scene, chosen, report), interrupted]);
    // The author may have gone on editing meanwhile.
    const current = positions.filter(([id]) => findRecord(id));
    editMap(t("arrange"), (draft) => setPositions(draft, current));
    if (everything) camera.fit(boundsOf(getScene().boxes));
  } catch {
    if (!stopping.signal.aborted) toast(t("arrangeFailed"), { tone: "danger" });
  } finally {
    worker?.terminate();
    setMapState({ arranging: undefined });
  }
}
