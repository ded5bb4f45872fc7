import { fieldsOf, rowsOf } from "@casewright/engine/draft";
import { MACHINERY } from "@casewright/schemas";
import { Button, Field, Select } from "../../ui";
import { editAt, reveal, useDocument } from "../../workbench";
import { useT } from "./messages";

const inHead = (...path: string[]) => ({ table: "head", index: 0, path }) as const;

/** What the keeper's book holds. It is kept in the scenario, so the command line makes the same book. */
export function BookOptions({ onLeave }: { onLeave(): void }) {
  const t = useT();
  const machinery = useDocument(({ scenario }) => scenario.machinery ?? "all");
  const fillIn = () => {
    onLeave();
    reveal(inHead("about", "summary"));
  };
  return (
    <>
      <Field label={t("machinery")} hint={t("machineryHint")}>
        <Select
          value={machinery}
          options={MACHINERY.map((value) => ({ value, label: t(`machinery_${value}`) }))}
          onChange={(value) =>
            editAt(t("machinery"), inHead("machinery"), value === "all" ? undefined : value, {
              merge: false,
            })
          }
        />
      </Field>
      <Button onClick={fillIn}>{t("fillInFacts")}</Button>
    </>
  );
}

export function useInvestigators() {
  const scenario = useDocument((project) => project.scenario);
  return rowsOf(scenario, "investigators").map((row) => {
    const { id, name } = fieldsOf(row);
    return { value: String(id), label: String(name) };
  });
}
