import { useEffectEvent, useLayoutEffect } from "react";

/** React sends no blur to a field that goes away with its page, its view or its record. */
export function useOnUnmount(leave: () => void): void {
  const latest = useEffectEvent(leave);
  useLayoutEffect(() => () => latest(), []);
}
