import { startTransition, useEffect, useState } from "react";
import { contributed } from "../workbench";

const PATIENCE_MS = 300;

/**
 * The view is painted, and can be used, before what stands round it. The panes follow when the window
 * is first idle, and the bars once all that they offer works, so that no click or shortcut is lost on them.
 */
export function useFirstPaint(): { panes: boolean; bars: boolean } {
  const [ready, setReady] = useState({ panes: false, bars: false });
  useEffect(() => {
    const goOn = async () => {
      startTransition(() => setReady({ panes: true, bars: false }));
      const items = [...contributed("services"), ...contributed("topBar")];
      // One that fails says so in its own place.
      await Promise.allSettled(items.map(({ preload }) => preload()));
      startTransition(() => setReady({ panes: true, bars: true }));
    };
    const request = requestIdleCallback(goOn, { timeout: PATIENCE_MS });
    return () => cancelIdleCallback(request);
  }, []);
  return ready;
}
