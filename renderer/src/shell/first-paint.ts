import { startTransition, useEffect, useState } from "react";

const PATIENCE_MS = 300;

/** False until the window has first been idle, so that the view can be painted, and used, before what stands round it. */
export function useViewPainted(): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => {
    const goOn = () => startTransition(() => setPainted(true));
    const request = requestIdleCallback(goOn, { timeout: PATIENCE_MS });
    return () => cancelIdleCallback(request);
  }, []);
  return painted;
}
