import { Ban } from "lucide-react";
import { useOverlay } from "../../workbench";
import { useT } from "./messages";

type Verdict = "unreachable" | "stale" | undefined;

/** Whether the solver found a record out of reach, and whether that may have changed since. */
export const useShading = (id: string | undefined): Verdict =>
  useOverlay(({ unreachable }) => {
    if (id === undefined || !unreachable?.ids.has(id)) return undefined;
    return unreachable.stale ? "stale" : "unreachable";
  });

export function Shading({ shading }: { shading: Verdict }) {
  const t = useT();
  return (
    shading && (
      <span className="board-tag" data-tone={shading}>
        <Ban size={11} />
        {t(shading)}
      </span>
    )
  );
}
