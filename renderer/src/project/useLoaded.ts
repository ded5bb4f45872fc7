import { useEffect, useState } from "react";

/** The outcome of `load`, which runs again whenever it is a new function. The last value stays meanwhile. */
export function useLoaded<Value>(load: () => Promise<Value>): { value?: Value; error?: unknown } {
  const [outcome, setOutcome] = useState<{ value?: Value; error?: unknown }>({});
  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setOutcome({ value }),
      (error: unknown) => current && setOutcome(({ value }) => ({ value, error })),
    );
    return () => {
      current = false;
    };
  }, [load]);
  return outcome;
}
