import { valueAt } from "@casewright/engine/draft";
import {
  describeAddress,
  describeCheck,
  describeNeed,
  nameOf,
  plainText,
  recordName,
} from "@casewright/engine/prose";
import type { Clue, Source } from "@casewright/engine/story";
import { Dices } from "lucide-react";
import { memo } from "react";
import { useShallow } from "zustand/shallow";
import { useLanguage } from "../../i18n";
import { Shading, useShading } from "../../parts/board";
import { TableIcon } from "../../ui";
import { reveal, select, useDocument } from "../../workbench";
import { useT } from "./messages";
import { Verdict } from "./Verdict";

/** One fact, with a row for each of its sources. */
export const ClueRows = memo(({ clue: { id, index, sources, verdict } }: { clue: Clue }) => {
  const t = useT();
  const language = useLanguage();
  const name = useDocument(({ scenario }) => recordName({ scenario, language }, "facts", index));
  const shading = useShading(id);
  const heading = (
    <th scope="rowgroup" rowSpan={Math.max(1, sources.length)}>
      <button
        type="button"
        className="clue-link"
        onClick={() => select({ table: "facts", index, path: [] })}
      >
        {name}
      </button>
      <div className="clue-note">
        {verdict !== "free" && <Verdict verdict={verdict} />}
        {sources.length > 0 && t("sources", { count: sources.length })}
        <Shading shading={shading} />
      </div>
    </th>
  );
  if (sources.length === 0) {
    return (
      <tr>
        {heading}
        <td colSpan={2} className="muted">
          {t("noSourceHint")}
        </td>
      </tr>
    );
  }
  return [...sources.entries()].map(([position, source]) => (
    <tr key={position}>
      {position === 0 && heading}
      <SourceCells fact={id} source={source} />
    </tr>
  ));
});

function SourceCells({ fact, source }: { fact: string; source: Source }) {
  const { at, location, rolls, earlier } = source;
  // That the fact is not known yet goes without saying.
  const conditions = source.conditions.filter((each) => valueAt(each, ["not"]) !== fact);
  const t = useT();
  const language = useLanguage();
  const { where, place, need, roll } = useDocument(
    useShallow(({ scenario }) => {
      const voice = { scenario, language };
      const inPart = at.path[0] === "actions" || at.path[0] === "exits";
      const checks = (rolls.length > 0 ? rolls : earlier).map(({ check, passes }) => {
        const text = plainText(describeCheck(voice, check));
        return passes ? text : t("onFailure", { check: text });
      });
      return {
        where: describeAddress(voice, { ...at, path: inPart ? at.path.slice(0, 2) : [] }),
        place: location !== undefined && at.table !== "locations" && nameOf(scenario, location),
        need: conditions.length > 0 && plainText(describeNeed(voice, conditions)),
        roll: checks.join(" + "),
      };
    }),
  );
  return (
    <>
      <td>
        <button type="button" className="clue-link" onClick={() => reveal(at)}>
          <TableIcon table={at.table} />
          {where}
        </button>
        <div className="clue-note">
          {place && (
            <span>
              <TableIcon table="locations" size={12} /> {place}
            </span>
          )}
          {need && <span>{t("needs", { condition: need })}</span>}
        </div>
      </td>
      <td className={roll ? "clue-roll" : "muted"}>
        {roll && <Dices size={14} />}
        {rolls.length > 0 ? roll : roll ? t("afterRoll", { check: roll }) : t("noRoll")}
      </td>
    </>
  );
}
