import type { Voice } from "@casewright/engine/prose";
import { memo, type ReactNode } from "react";
import { useSteadyVoice } from "../../../workbench";

const Kept = memo(
  ({ children }: Voice & { children: ReactNode }) => children,
  (a, b) => a.scenario === b.scenario && a.language === b.language,
);

/**
 * Fields that are not rendered again while a record's description or notes are typed. They must show
 * neither, and take nothing from their form but what it has from the document.
 */
export const Steady = ({ children }: { children: ReactNode }) => (
  <Kept {...useSteadyVoice()}>{children}</Kept>
);
