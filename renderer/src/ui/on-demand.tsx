import { type ComponentType, startTransition, useEffect, useState } from "react";
import { useErrorBoundary } from "react-error-boundary";

/** Once `preload` has resolved, it shows in the render that first has it. */
export type OnDemand<Props = object> = ComponentType<Props> & { preload(): Promise<unknown> };

/**
 * A component whose code is loaded when it is first shown. React's own `lazy` would hold it back for
 * 300 ms, however soon the code came.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): OnDemand<Props> {
  let loaded: { default: ComponentType<Props> } | undefined;
  async function preload() {
    loaded = await load();
  }
  function Loaded(props: Props) {
    const [code, setCode] = useState(loaded);
    const { showBoundary } = useErrorBoundary();
    useEffect(() => {
      if (!code) preload().then(() => startTransition(() => setCode(loaded)), showBoundary);
    }, [code, showBoundary]);
    return code && <code.default {...props} />;
  }
  return Object.assign(Loaded, { preload });
}
