import type { Condition, Path } from "@casewright/schemas";
import type { ReactNode } from "react";
import {
  FieldGroup,
  type FieldOf,
  removeEntry,
  samePath,
  useOpened,
  useOpenOnReveal,
} from "../../fields";
import { useT } from "../messages";
import { GroupSelect, Members, OpenCondition, Sole } from "./ConditionTree";
import { isAlways, leafPath, regrouped } from "./groups";
import "../logic.css";

interface ConditionFieldProps extends FieldOf<Condition> {
  /** What it means to have no condition. */
  empty?: string;
  /** What the field holds with none. */
  blank?: unknown;
}

function Builder<Value>({ children, ...field }: FieldOf<Value> & { children: ReactNode }) {
  const [opened, setOpened] = useOpened(field.of.record);
  useOpenOnReveal([field.of], (rest, { focus }) => {
    const path: Path = [...field.of.path, ...leafPath(field.of.value, rest)];
    if (focus) setOpened({ path, takesFocus: false });
    else if (opened && !samePath(opened.path, path)) setOpened(undefined);
  });
  return (
    <FieldGroup {...field} except={() => !isAlways(field.of.value)}>
      <OpenCondition value={[opened, setOpened]}>
        <div className="conditions">{children}</div>
      </OpenCondition>
    </FieldGroup>
  );
}

export function ConditionField({ empty, blank, ...field }: ConditionFieldProps) {
  const t = useT();
  return (
    <Builder {...field}>
      <Sole
        of={field.of}
        blank={field.required ? { all: [] } : blank}
        empty={empty ?? t("always")}
      />
    </Builder>
  );
}

/** A list of conditions that must all hold. */
export function NeedField(field: FieldOf<Condition[]>) {
  const t = useT();
  const { of } = field;
  return (
    <Builder {...field}>
      {of.list.length > 1 && (
        <GroupSelect
          value="all"
          onChange={(kind) => of.update((all) => [regrouped({ all }, kind)])}
        />
      )}
      <Members
        of={of}
        placeholder={of.list.length === 0 ? t("noCondition", { meaning: t("always") }) : undefined}
        remove={(index) => removeEntry(of, index)}
      />
    </Builder>
  );
}
