import { mapSvg } from "@casewright/engine/book";
import type { Audience } from "@casewright/schemas";
import { useMemo } from "react";
import { useChecked } from "../problems";
import { useT } from "./messages";
import { svgAddress } from "./svg-to-png";

/** A larger map would be a grey blur at this size. */
const MOST_LOCATIONS = 200;

export function MapPreview({ audience }: { audience: Audience }) {
  const t = useT();
  const scenario = useChecked()?.project.scenario;
  const svg = useMemo(
    () =>
      scenario && (scenario.locations?.length ?? 0) <= MOST_LOCATIONS && mapSvg(scenario, audience),
    [scenario, audience],
  );
  return svg && <img className="export-preview" src={svgAddress(svg)} alt={t("preview")} />;
}
