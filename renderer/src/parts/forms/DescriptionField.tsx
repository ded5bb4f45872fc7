import type { Description } from "@casewright/schemas";
import { AddButton, BoxesField, type Cursor, ProseField, revealField } from "../fields";
import { ConditionField } from "../logic";
import { useT } from "./messages";

export function DescriptionField({ of, rows = 3 }: { of: Cursor<Description>; rows?: number }) {
  const t = useT();
  if (!Array.isArray(of.value)) {
    const { text = "" } = of;
    const vary = () => {
      of.set([{ text }, { text }]);
      revealField(of.into([1, "when"]));
    };
    return (
      <div>
        <ProseField
          of={of.as()}
          label={t("description")}
          rows={rows}
          placeholder={t("descriptionHint")}
        />
        {text && <AddButton label={t("vary")} onClick={vary} />}
      </div>
    );
  }
  return (
    <BoxesField<Exclude<Description, string>[number]>
      of={of.as()}
      label={t("description")}
      hint={t("variantsHint")}
      adding={t("addVariant")}
      blank={() => ({ text: "" })}
    >
      {(variant) => (
        <>
          <ConditionField of={variant.key("when")} label={t("when")} />
          <ProseField of={variant.key("text")} label={t("text")} required />
        </>
      )}
    </BoxesField>
  );
}
