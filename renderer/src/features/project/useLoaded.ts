import { useEffect, useState } from "react";

interface Loaded<Value> {
  value?: Value;
  error?: unknown;
  /** While it is true, `value` is the one from before. */
  loading: boolean;
}

/** The outcome of `load`, which runs again whenever it is a new function. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [{ value, error, from }, setOutcome] = useState<{
    value?: Value;
    error?: unknown;
    from?: unknown;
  }>({});
  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setOutcome({ value, from: load }),
      (error: unknown) => current && setOutcome(({ value }) => ({ value, error, from: load })),
    );
    return () => {
      current = false;
    };
  }, [load]);
  const loading = from !== load;
  return { value, error: loading ? undefined : error, loading };
}
