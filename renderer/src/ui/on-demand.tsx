import { type ComponentType, startTransition, useEffect, useState } from "react";
import { useErrorBoundary } from "react-error-boundary";

/**
 * A component whose code is loaded when it is first shown. React's own `lazy` would hold it back for
 * 300 ms, however soon the code came.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let loaded: { default: ComponentType<Props> } | undefined;
  return function OnDemand(props) {
    const [code, setCode] = useState(loaded);
    const { showBoundary } = useErrorBoundary();
    useEffect(() => {
      if (code) return;
      load().then((arrived) => {
        loaded = arrived;
        startTransition(() => setCode(arrived));
      }, showBoundary);
    }, [code, showBoundary]);
    return code && <code.default {...props} />;
  };
}
