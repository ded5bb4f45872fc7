import { Fault, mergeGitConflict, parseJson, type Side } from "@casewright/engine/files";
import { useCallback, useDeferredValue, useMemo, useState } from "react";
import { JsonTextEditor } from "../../parts/json-editor/JsonTextEditor";
import { Button, CancelButton, confirm, Dialog, Field, Select } from "../../ui";
import {
  closeDialog,
  errorText,
  projectApi,
  showProject,
  trySave,
  useProjectSession,
} from "../../workbench";
import { useT } from "./messages";
import { useLoaded } from "./useLoaded";
import { SideChoices } from "./versions/SideChoices";
import "./project.css";

const ENCODINGS = [
  { value: "gb18030", label: "GBK / GB18030 (ANSI)" },
  { value: "big5", label: "Big5" },
  { value: "utf-16le", label: "UTF-16 LE (Unicode)" },
  { value: "utf-16be", label: "UTF-16 BE" },
  { value: "windows-1252", label: "Windows-1252" },
  { value: "utf-8", label: "UTF-8" },
];

function brokenFile(): string {
  const { broken, status } = useProjectSession.getState();
  return (status.kind === "unreadable" ? status : broken)?.mend ?? "";
}

async function readRaw(name: string) {
  const response = await projectApi().raw.$get({ query: { name } });
  const bytes = await response.arrayBuffer();
  const garbled = new TextDecoder().decode(bytes).includes("\uFFFD");
  return { bytes, garbled, replaces: response.headers.get("ETag") };
}

function faultIn(text: string, name: string): Fault | undefined {
  try {
    parseJson(text, name);
    return undefined;
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

/** Edits the text of a file that cannot be read as a part of the project. */
export function MendDialog() {
  const t = useT();
  const [name] = useState(brokenFile);
  const { value: raw, error: readError } = useLoaded(useCallback(() => readRaw(name), [name]));
  const [encoding, setEncoding] = useState("gb18030");
  const [edited, setEdited] = useState<string>();
  const [saveError, setSaveError] = useState<unknown>();
  const original = useMemo(
    () => raw && new TextDecoder(raw.garbled ? encoding : "utf-8").decode(raw.bytes),
    [raw, encoding],
  );
  const [choices, setChoices] = useState(new Map<string, Side>());
  const merged = useMemo(
    () => mergeGitConflict(name, original ?? "", choices),
    [name, original, choices],
  );
  const conflicts = (edited === undefined && merged?.conflicts) || [];
  const undecided = conflicts.some(({ key }) => !choices.has(key));
  const text = edited ?? merged?.text ?? original ?? "";
  const settled = useDeferredValue(text);
  const fault = useMemo(() => faultIn(settled, name), [settled, name]);
  const error = readError ?? (raw && fault) ?? saveError;

  const close = async () => {
    const question = { title: t("mendDiscard"), confirmLabel: t("leave"), danger: true };
    if (edited === undefined || (await confirm(question))) closeDialog();
  };
  const save = async () => {
    await projectApi().raw.$put({ query: { name }, json: { text, replaces: raw?.replaces ?? "" } });
    const { info, broken } = useProjectSession.getState();
    closeDialog();
    await (info && broken ? showProject(info) : trySave());
  };

  return (
    <Dialog
      size="lg"
      title={t("mendTitle", { name })}
      description={t(merged ? "mendMerged" : "mendHint")}
      onClose={close}
      footer={
        <>
          <p role="status" className={error ? "spacer project-error" : "spacer muted"}>
            {error ? errorText(error) : raw && t(undecided ? "mendChoose" : "mendReady")}
          </p>
          <CancelButton onClick={close} />
          <Button
            variant="primary"
            disabled={!raw || Boolean(fault) || undecided}
            onClick={() => save().catch(setSaveError)}
          >
            {t("mendSave")}
          </Button>
        </>
      }
    >
      {raw?.garbled && (
        <Field label={t("encoding")} hint={t("encodingHint")}>
          <Select
            value={encoding}
            options={ENCODINGS}
            onChange={(chosen) => {
              setEncoding(chosen);
              setEdited(undefined);
            }}
          />
        </Field>
      )}
      {conflicts.length > 0 ? (
        <>
          <SideChoices
            conflicts={conflicts}
            labels={{ mine: t("mendOurs"), theirs: t("mendTheirs") }}
            choices={choices}
            onChange={setChoices}
          />
          <div>
            <Button size="sm" onClick={() => setEdited(original)}>
              {t("mendByHand")}
            </Button>
          </div>
        </>
      ) : (
        <div className="project-mend-text">
          {raw && (
            <JsonTextEditor label={name} value={text} onChange={setEdited} fault={fault?.data} />
          )}
        </div>
      )}
    </Dialog>
  );
}
