import { languageOf } from "@casewright/engine/format";
import { mention, plainText } from "@casewright/engine/prose";
import { parseStatBlock } from "@casewright/engine/sheet";
import { type SubmitEvent, useId, useState } from "react";
import { useLanguage } from "../../i18n";
import { RecordPicker } from "../../parts/pickers";
import { StatBlockPreview } from "../../parts/sheet";
import { Button, CancelButton, Dialog, Field, TextArea, TextInput } from "../../ui";
import {
  edit,
  findRecord,
  getProject,
  reveal,
  selectedLocation,
  useDocument,
} from "../../workbench";
import { useT } from "./messages";
import { NamePicker } from "./NamePicker";
import {
  applyTemplate,
  faultIn,
  placeOf,
  recordNamed,
  type Template,
  withSuggestions,
} from "./templates";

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
  const scenario = useDocument((project) => project.scenario);
  const answers = withSuggestions(template, scenario, here, given);
  const questions = Object.entries(template.questions);

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    setTried(true);
    if (questions.some(([key]) => faultIn(template, scenario, answers, key))) return;
    const trimmed = Object.fromEntries(questions.map(([key]) => [key, answers[key]?.trim() ?? ""]));
    let made: ReturnType<Template["build"]> | undefined;
    edit(t("fromTemplate", { title: template.title[language] }), (draft) => {
      made = applyTemplate(draft, template, trimmed);
    });
    onClose();
    if (!made) return;
    const { table, index, path = [] } = made;
    reveal({ table, index, path }, { view: table === "events" ? "events" : "map", focus: false });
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
        {questions.map(([key, { label, example, table, placedBy, kind, isMoot }]) => {
          if (isMoot?.(scenario, answers)) return null;
          const fault = tried && faultIn(template, scenario, answers, key);
          const answer = (text: string) => setGiven((others) => ({ ...others, [key]: text }));
          const place = table && placeOf(scenario, recordNamed(scenario, table, answers[key]));
          const moves = place && place !== answers[placedBy ?? ""];
          const hint =
            moves && t("movesFrom", { place: plainText(mention({ scenario, language }, place)) });
          return (
            <Field key={key} label={label[language]} hint={hint} error={fault && t(fault)}>
              {table ? (
                <NamePicker table={table} value={answers[key] ?? ""} onChange={answer} />
              ) : kind === "block" ? (
                <>
                  <TextArea
                    rows={3}
                    value={answers[key]}
                    onChange={answer}
                    onFocus={({ target }) => target.select()}
                  />
                  <StatBlockPreview
                    block={parseStatBlock(answers[key] ?? "", languageOf(scenario))}
                  />
                </>
              ) : example ? (
                <TextInput
                  value={answers[key]}
                  onChange={answer}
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
