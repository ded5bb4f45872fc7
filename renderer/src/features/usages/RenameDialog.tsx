import type { Localized } from "@casewright/schemas";
import { type SyntheticEvent, useId, useState } from "react";
import { useLanguage } from "../../i18n";
import { Button, CancelButton, Dialog, Field, TextInput } from "../../ui";
import { useT } from "./messages";

interface RenameDialogProps {
  title: string;
  label: string;
  hint: string;
  from: string;
  refusalOf: (to: string) => Localized | undefined;
  /** Offers a button that fills the field in. */
  suggest?: () => string;
  onRename: (to: string) => void;
  onClose: () => void;
}

/** Asks for a new word, and says as it is typed why it would be refused. */
export function RenameDialog(props: RenameDialogProps) {
  const { title, label, hint, from, refusalOf, suggest, onRename, onClose } = props;
  const t = useT();
  const language = useLanguage();
  const formId = useId();
  const [typed, setTyped] = useState(from);
  const to = typed.trim();
  const refusal = refusalOf(to);
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    if (refusal) return;
    onClose();
    onRename(to);
  };

  return (
    <Dialog
      size="sm"
      title={title}
      onClose={onClose}
      footer={
        <>
          {suggest && (
            <Button variant="ghost" onClick={() => setTyped(suggest())}>
              {t("fromName")}
            </Button>
          )}
          <span className="spacer" />
          <CancelButton onClick={onClose} />
          <Button variant="primary" type="submit" form={formId} disabled={refusal !== undefined}>
            {t("rename")}
          </Button>
        </>
      }
    >
      <form id={formId} onSubmit={submit}>
        <Field label={label} hint={hint} error={refusal?.[language]}>
          <TextInput value={typed} onChange={setTyped} />
        </Field>
      </form>
    </Dialog>
  );
}
