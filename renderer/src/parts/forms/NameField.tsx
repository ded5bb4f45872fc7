import { renameRecord } from "@casewright/engine/edit";
import { useState } from "react";
import { useLanguage } from "../../i18n";
import { Field, TextInput } from "../../ui";
import { edit } from "../../workbench";
import { anchor, type Cursor, editLabel, Problems } from "../fields";
import { useT } from "./messages";

/** A record's name. What refers to it by name follows, and a namesake is refused. */
export function NameField({ of }: { of: Cursor<string> }) {
  const t = useT();
  const language = useLanguage();
  const [refusal, setRefusal] = useState<string>();
  const commit = (name: string) => {
    const { at } = of;
    if (at.table === "head" || at.index < 0) return;
    const target = { table: at.table, index: at.index };
    edit(editLabel(at), (draft) =>
      setRefusal(renameRecord(draft, target, name.trim())?.[language]),
    );
  };
  return (
    <Field label={t("name")} error={refusal} inline {...anchor(of)}>
      <TextInput value={of.text} onChange={() => setRefusal(undefined)} onCommit={commit} />
      <Problems at={of.at} />
    </Field>
  );
}
