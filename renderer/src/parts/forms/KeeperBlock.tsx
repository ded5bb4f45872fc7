import { languageOf } from "@casewright/engine/format";
import { kindName, writtenName } from "@casewright/engine/prose";
import { Keeper, TABLES } from "@casewright/schemas";
import { KeeperOnly, TextArea, TextInput } from "../../ui";
import { findRecord, getProject } from "../../workbench";
import {
  AddButton,
  anchor,
  BoundField,
  type Cursor,
  More,
  Problems,
  RowsField,
  TextsField,
} from "../fields";
import { RecordPicker } from "../pickers";
import { useT } from "./messages";
import "./forms.css";

const NAMED_TABLES = TABLES.filter((table) => table !== "pages" && table !== "rules");

export function KeeperBlock({ of, title }: { of: Cursor<Keeper>; title?: string }) {
  const t = useT();
  const [notes, secrets] = [of.key("notes"), of.key("secrets")];
  const [enables, related] = [of.key("enables"), of.key("related")];
  const relate = (id: string) => {
    const found = findRecord(id);
    if (!found) return;
    const kind = kindName(found.table, languageOf(getProject().scenario));
    related.append({ kind, name: writtenName(found.table, found.record) || id });
  };
  return (
    <KeeperOnly title={title} className="form" {...anchor(of)}>
      <BoundField of={notes} label={t("notes")}>
        <TextArea rows={1} value={notes.text} onChange={(text) => notes.type(text || undefined)} />
      </BoundField>
      <More fields={[secrets, enables, related]} label={t("keeperMore")}>
        <TextsField of={secrets} label={t("secrets")} adding={t("addSecret")} />
        <TextsField of={enables} label={t("enables")} adding={t("addEnables")} />
        <RowsField
          of={related}
          label={t("related")}
          row={(entry, name) => (
            <>
              <TextInput
                className="related-kind"
                aria-label={t("relatedKind", { name })}
                value={entry.key("kind").text}
                onChange={(text) => entry.key("kind").type(text)}
                {...anchor(entry.key("kind"))}
              />
              <TextInput
                aria-label={name}
                value={entry.key("name").text}
                onChange={(text) => entry.key("name").type(text)}
                {...anchor(entry.key("name"))}
              />
            </>
          )}
        >
          <RecordPicker
            tables={NAMED_TABLES}
            value={undefined}
            create={false}
            onChange={relate}
            aria-label={t("addRelated")}
            trigger={<AddButton label={t("addRelated")} />}
          />
        </RowsField>
      </More>
      <Problems at={of.at} except={([field]) => String(field) in Keeper.shape} />
    </KeeperOnly>
  );
}
