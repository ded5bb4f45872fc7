import { useEffect } from "react";
import { create } from "zustand";
import { scorer } from "./match";

const useLoaded = create(() => ({ matcher: (query: string) => scorer(query, () => []) }));
let requested = false;

/** Matches by name at once, and by pinyin too as soon as the dictionary has loaded. */
export function useMatcher(needed = true) {
  useEffect(() => {
    if (requested || !needed) return;
    requested = true;
    import("./readings").then(({ readings }) =>
      useLoaded.setState({ matcher: (query) => scorer(query, readings) }),
    );
  }, [needed]);
  return useLoaded((loaded) => loaded.matcher);
}
