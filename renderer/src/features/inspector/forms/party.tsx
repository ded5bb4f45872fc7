import { temporaryMadness } from "@casewright/engine/edit";
import { languageOf } from "@casewright/engine/format";
import type { Head, Scenario } from "@casewright/schemas";
import { AddButton, type Cursor, FieldGroup, More } from "../../../parts/fields";
import { CommandList } from "../../../parts/logic";
import { RecordLink } from "../../../parts/pickers";
import { Section, Select } from "../../../ui";
import { newRecord, textField, useTableFields } from "../../../workbench";
import { useT } from "../messages";

const USUAL_MOST = 8;

function SizeField({ of }: { of: Cursor<NonNullable<Head["party"]>> }) {
  const t = useT();
  const [min = 1, max = min] = [of.key("min").number, of.key("max").number];
  const set = (least: number, most: number) =>
    of.set(most > 1 ? { min: least, max: most } : undefined);
  const sizes = new Set([...Array.from({ length: USUAL_MOST }, (_, at) => at + 1), min, max]);
  const options = [...sizes].map((count) => ({
    value: String(count),
    label: t("people", { count }),
  }));
  return (
    <FieldGroup of={of} label={t("partySize")} except={() => false}>
      <div className="field-joined">
        <Select
          aria-label={t("fewest")}
          value={String(min)}
          options={options}
          onChange={(size) => set(Number(size), Math.max(Number(size), max))}
        />
        <span className="muted">{t("upTo")}</span>
        <Select
          aria-label={t("most")}
          value={String(max)}
          options={options}
          onChange={(size) => set(Math.min(Number(size), min), Number(size))}
        />
      </div>
    </FieldGroup>
  );
}

export function PartySection({ of }: { of: Cursor<Head> }) {
  const t = useT();
  const shock = of.key("shock");
  const ids = useTableFields("investigators", ["id"]).flatMap((row) => textField(row, "id") ?? []);
  return (
    <Section title={t("partySection")}>
      <div className="form">
        <div className="chips">
          {[...new Set(ids)].map((id) => (
            <span key={id} className="chip">
              <RecordLink id={id} icon />
            </span>
          ))}
          <AddButton label={t("addInvestigator")} onClick={() => newRecord("investigators")} />
        </div>
        <SizeField of={of.key("party")} />
        <More fields={[{ at: shock.at, isSet: false }]} label={t("shock")}>
          <CommandList of={shock} label={t("shockWhen")} />
          {!shock.isSet && (
            <AddButton
              label={t("usualShock")}
              onClick={() => shock.set(temporaryMadness(languageOf(of.value as Scenario)))}
            />
          )}
        </More>
      </div>
    </Section>
  );
}
