import type { Clue } from "@casewright/engine/story";
import { Badge } from "../../ui";
import { useT } from "./messages";

const TONES = { none: "danger", rolled: "warning", free: "success" } as const;

export function Verdict({ verdict }: Pick<Clue, "verdict">) {
  const t = useT();
  return <Badge tone={TONES[verdict]}>{t(verdict)}</Badge>;
}
