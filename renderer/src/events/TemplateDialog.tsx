import type { Created } from "@casewright/engine/edit";
import { type SubmitEvent, useId, useState } from "react";
import { edit, findRecord, getProject, reveal } from "../document";
import { useLanguage } from "../i18n";
import { RecordPicker, SkillPicker } from "../pickers";
import { selectedLocation } from "../shell/new-record";
import { Button, CancelButton, Dialog, Field, TextInput } from "../ui";
import { useT } from "./messages";
import { NamePicker } from "./NamePicker";
import { applyTemplate, faultIn, type Template, withSuggestions } from "./templates";

function firstLocation(): string {
  const { start } = getProject().scenario;
  return selectedLocation() ?? (findRecord(start) ? start : "");
}

export function TemplateDialog({ template, onClose }: { template: Template; onClose(): void }) {
  const t = useT();
  const form = useId();
  const language = useLanguage();
  const [here] = useState(firstLocation);
  const [given, setGiven] = useState<Record<string, string>>({});
  const [tried, setTried] = useState(false);
  const answers = withSuggestions(template, getProject().scenario, here, given);
  const questions = Object.entries(template.questions);

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    setTried(true);
    if (questions.some(([key]) => faultIn(template, answers, key))) return;
    const trimmed = Object.fromEntries(questions.map(([key]) => [key, answers[key]?.trim() ?? ""]));
    let made: Created | undefined;
    edit(t("fromTemplate", { title: template.title[language] }), (draft) => {
      made = applyTemplate(draft, template, trimmed);
    });
    onClose();
    if (!made) return;
    const { table, index } = made;
    reveal({ table, index, path: [] }, { view: table === "events" ? "events" : "map" });
  };

  return (
    <Dialog
      size="sm"
      title={template.title[language]}
      description={template.summary[language]}
      onClose={onClose}
      footer={
        <>
          <CancelButton onClick={onClose} />
          <Button variant="primary" type="submit" form={form}>
            {t("create")}
          </Button>
        </>
      }
    >
      <form id={form} className="form" onSubmit={submit}>
        {questions.map(([key, { label, example, table, placedBy, kind }]) => {
          const fault = tried && faultIn(template, answers, key);
          const answer = (text: string, at?: string) =>
            setGiven((others) => ({
              ...others,
              [key]: text,
              ...(placedBy && at && { [placedBy]: at }),
            }));
          return (
            <Field key={key} label={label[language]} error={fault && t(fault)}>
              {table ? (
                <NamePicker table={table} value={answers[key] ?? ""} onChange={answer} />
              ) : kind === "skill" ? (
                <SkillPicker value={answers[key]} onChange={answer} />
              ) : example ? (
                <TextInput
                  value={answers[key]}
                  onChange={(text) => answer(text)}
                  onFocus={({ target }) => target.select()}
                />
              ) : (
                <RecordPicker tables={["locations"]} value={answers[key]} onChange={answer} />
              )}
            </Field>
          );
        })}
      </form>
    </Dialog>
  );
}
