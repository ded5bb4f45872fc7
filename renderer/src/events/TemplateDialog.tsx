import { languageOf } from "@casewright/engine/rules";
import { type SubmitEvent, useId, useState } from "react";
import { edit, findRecord, getProject, reveal } from "../document";
import { useLanguage } from "../i18n";
import { RecordPicker } from "../pickers";
import { selectedLocation } from "../shell/new-record";
import { Button, CancelButton, Dialog, Field, TextInput } from "../ui";
import { useT } from "./messages";
import { NamePicker } from "./NamePicker";
import { applyTemplate, type Template } from "./templates";

function firstAnswers({ questions }: Template): Record<string, string> {
  const { scenario } = getProject();
  const here = selectedLocation() ?? (findRecord(scenario.start) ? scenario.start : "");
  return Object.fromEntries(
    Object.entries(questions).map(([key, { example, elsewhere }]) => [
      key,
      example?.[languageOf(scenario)] ?? (elsewhere ? "" : here),
    ]),
  );
}

export function TemplateDialog({ template, onClose }: { template: Template; onClose(): void }) {
  const t = useT();
  const form = useId();
  const language = useLanguage();
  const [answers, setAnswers] = useState(() => firstAnswers(template));
  const [tried, setTried] = useState(false);
  const questions = Object.entries(template.questions);
  const faultIn = (key: string) => {
    if (!answers[key]?.trim()) return t("needsAnswer");
    return template.questions[key]?.elsewhere && answers[key] === answers.at
      ? t("samePlace")
      : undefined;
  };

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    setTried(true);
    if (questions.some(([key]) => faultIn(key))) return;
    const trimmed = Object.fromEntries(questions.map(([key]) => [key, answers[key]?.trim() ?? ""]));
    let index = 0;
    edit(t("fromTemplate", { title: template.title[language] }), (draft) => {
      index = applyTemplate(draft, template, trimmed).index;
    });
    onClose();
    reveal({ table: "events", index, path: [] }, { view: "events" });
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
        {questions.map(([key, { label, example, table, placedBy }]) => {
          const answer = (text: string, at?: string) =>
            setAnswers((others) => ({
              ...others,
              [key]: text,
              ...(placedBy && at && { [placedBy]: at }),
            }));
          return (
            <Field key={key} label={label[language]} error={tried && faultIn(key)}>
              {table ? (
                <NamePicker table={table} value={answers[key] ?? ""} onChange={answer} />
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
