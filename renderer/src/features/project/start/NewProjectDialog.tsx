import { type SubmitEvent, useId, useState } from "react";
import { getLanguage } from "../../../i18n";
import { Button, CancelButton, Dialog, Field, TextInput } from "../../../ui";
import {
  api,
  closeDialog,
  errorText,
  pickPath,
  reveal,
  useProjectSession,
} from "../../../workbench";
import { beginProject } from "../commands";
import { useT } from "./messages";

export function NewProjectDialog() {
  const t = useT();
  const form = useId();
  const projectsFolder = useProjectSession(({ start }) => start?.projectsFolder ?? "");
  const [title, setTitle] = useState("");
  const [parent, setParent] = useState(projectsFolder);
  const [error, setError] = useState<unknown>();
  const [busy, setBusy] = useState(false);

  const create = async (event: SubmitEvent) => {
    event.preventDefault();
    setBusy(true);
    const body = {
      title: title.trim() || t("untitled"),
      language: getLanguage(),
      parent: parent.trim() || projectsFolder,
    };
    await beginProject(() => api.create.$post({ json: body })).then((made) => {
      closeDialog();
      if (made)
        reveal({ table: "locations", index: 0, path: ["description"] }, { view: "manuscript" });
    }, setError);
    setBusy(false);
  };
  const browse = async () => setParent((await pickPath("folder", parent)) ?? parent);

  return (
    <Dialog
      title={t("new")}
      onClose={closeDialog}
      footer={
        <>
          <CancelButton onClick={closeDialog} />
          <Button variant="primary" type="submit" form={form} disabled={busy}>
            {t("create")}
          </Button>
        </>
      }
    >
      <form id={form} className="stack" onSubmit={create}>
        <Field label={t("title")}>
          <TextInput value={title} onChange={setTitle} placeholder={t("untitled")} />
        </Field>
        <Field
          label={t("where")}
          hint={t("whereHint")}
          error={error ? errorText(error) : undefined}
        >
          <div className="row">
            <TextInput value={parent} onChange={setParent} />
            <Button onClick={() => browse().catch(setError)}>{t("browse")}</Button>
          </div>
        </Field>
      </form>
    </Dialog>
  );
}
