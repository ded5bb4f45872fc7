import { fieldsOf } from "@casewright/engine/draft";
import { type Action, CheckSchema, DEGREES } from "@casewright/schemas";
import { X } from "lucide-react";
import { Checkbox, IconButton, TextInput } from "../../ui";
import { asOneStep } from "../../workbench";
import {
  AddButton,
  anchor,
  BoundField,
  type Cursor,
  FlagField,
  More,
  NumberField,
  Problems,
  ProseField,
  QuotedTextField,
  RowsField,
  revealField,
  typeQuoted,
} from "../fields";
import { AccessFields, CheckFields, CommandList, ResourceFields, typedCheck } from "../logic";
import { RecordPicker, SkillPicker } from "../pickers";
import { KeeperBlock } from "./KeeperBlock";
import { useT } from "./messages";

const CHECK_FIELDS = CheckSchema.keyof().options;

const withoutCheck = (action: unknown) =>
  Object.fromEntries(
    Object.entries(fieldsOf(action as Action)).filter(([key]) => !(key in CheckSchema.shape)),
  );

function Reveals({ of }: { of: Cursor<string[]> }) {
  const t = useT();
  return (
    <RowsField
      of={of}
      label={t("reveals")}
      row={(fact, name) => (
        <RecordPicker
          tables={["facts"]}
          aria-label={name}
          value={fact.text}
          onChange={(id) => fact.set(id)}
        />
      )}
    >
      <RecordPicker
        tables={["facts"]}
        value={undefined}
        filter={(id) => !of.list.includes(id)}
        onChange={(id) => of.append(id)}
        aria-label={t("addFact")}
        trigger={<AddButton label={t("addFact")} />}
      />
    </RowsField>
  );
}

export function ActionForm({ of, takeable }: { of: Cursor<Action>; takeable: Cursor<boolean> }) {
  const t = useT();
  const hasCheck = CHECK_FIELDS.some((field) => of.key(field).isSet);
  const [take, resource, id] = [of.key("take"), of.key("resource"), of.key("id")];
  const setTake = (takes: boolean) =>
    asOneStep(() => {
      take.set(takes || undefined);
      if (takes) takeable.set(true);
    });

  return (
    <>
      <QuotedTextField of={of.key("verb")} label={t("verb")} />
      <AccessFields of={of.as()} />
      <FlagField of={of.key("once")} label={t("once")} usual={of.key("skill").isSet} />
      {hasCheck ? (
        <>
          <div className="form-heading">
            <h4>{t("check")}</h4>
            <IconButton
              icon={X}
              size="sm"
              label={t("removeCheck")}
              onClick={() => of.update(withoutCheck)}
            />
          </div>
          <CheckFields of={of.as()} />
        </>
      ) : (
        <SkillPicker
          value={undefined}
          onChange={(skill) => {
            of.key("skill").set(skill);
            revealField(of.key("skill"));
          }}
          readings={(text) =>
            typedCheck(text, (check) => {
              of.update((action) => ({ ...(action as Action), ...check }));
              revealField(of.key("skill"));
            })
          }
          aria-label={t("addCheck")}
          trigger={<AddButton label={t("addCheck")} />}
        />
      )}

      <div className="form-heading">
        <h4>{t(hasCheck ? "onSuccess" : "outcome")}</h4>
      </div>
      <ProseField of={of.key("text")} label={t("outcomeText")} />
      {(of.at.table === "items" || take.isSet) && (
        <div {...anchor(take)}>
          <Checkbox label={t("take")} checked={take.flag} onChange={setTake} />
          <Problems at={take.at} />
        </div>
      )}
      <Reveals of={of.key("reveals")} />
      <More fields={[resource]} label={t("resourceFold")}>
        <ResourceFields of={resource} />
      </More>
      <CommandList of={of.key("then")} label={t("then")} />
      {(hasCheck || of.key("else").isSet) && (
        <div className="action-failure">
          <CommandList of={of.key("else")} label={t("onFailure")} />
        </div>
      )}
      {of.key("push").isSet && (
        <CommandList of={of.key("push")} label={t("onFailedPush")} required />
      )}

      {DEGREES.filter((degree) => of.key("on").key(degree).isSet).map((degree) => (
        <CommandList key={degree} of={of.key("on").key(degree)} label={t(degree)} required />
      ))}

      <More fields={[of.key("time"), of.key("keeper"), { at: id.at, isSet: false }]}>
        <NumberField of={of.key("time")} label={t("time")} min={0} />
        <BoundField of={id} label={t("id")} hint={t("actionIdHint")} inline>
          <TextInput
            value={id.text}
            placeholder={of.key("verb").text}
            onCommit={(text) => (text.trim() ? typeQuoted(id, text.trim()) : id.set(undefined))}
          />
        </BoundField>
        <KeeperBlock of={of.key("keeper")} />
      </More>
    </>
  );
}
