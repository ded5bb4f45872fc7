import { mapSvg } from "@casewright/engine/book";
import { fieldsOf, rowsOf } from "@casewright/engine/draft";
import { knownByDefault, knownPlaces } from "@casewright/engine/map";
import type { Audience } from "@casewright/schemas";
import { useMemo } from "react";
import { Checkbox } from "../../ui";
import { editAt, useChecked, useDocument } from "../../workbench";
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
  return (
    <>
      {svg && <img className="export-preview" src={svgAddress(svg)} alt={t("preview")} />}
      {audience === "player" && <KnownPlaces />}
    </>
  );
}

export function KnownPlaces() {
  const t = useT();
  const scenario = useDocument((project) => project.scenario);
  const [known, usual] = [knownPlaces(scenario), knownByDefault(scenario)];
  if (rowsOf(scenario, "locations").length > MOST_LOCATIONS) return null;
  return (
    <fieldset className="export-known">
      <legend>{t("known")}</legend>
      {rowsOf(scenario, "locations").map((location, index) => {
        const { id, title } = fieldsOf(location);
        const at = { table: "locations", index, path: ["known"] } as const;
        const say = (is: boolean) =>
          editAt(t("known"), at, is === usual.has(id) ? undefined : is, { merge: false });
        return <Checkbox key={id} label={String(title)} checked={known.has(id)} onChange={say} />;
      })}
    </fieldset>
  );
}
