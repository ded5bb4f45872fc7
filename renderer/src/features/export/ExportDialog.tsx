import { PURPOSES, type PurposeName } from "@casewright/engine/publish";
import { Eye } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useLanguage } from "../../i18n";
import {
  Button,
  CancelButton,
  Dialog,
  Field,
  KeeperOnly,
  Segmented,
  Select,
  toast,
} from "../../ui";
import { errorText, isDesktop, passFirstStep, showError, useErrors } from "../../workbench";
import { BookOptions, useInvestigators } from "./BookOptions";
import { BookPreview } from "./BookPreview";
import { CHOICES, FORM_NAMES, type Form } from "./choices";
import ExportProgress from "./ExportProgress";
import { KnownPlaces, MapPreview } from "./MapPreview";
import { useT } from "./messages";
import { Readiness } from "./Readiness";
import { runExport, useRunning } from "./running";
import "./export.css";

const READERS = ["player", "keeper", "author"] as const;
const NAMES = Object.keys(CHOICES) as PurposeName[];

function PurposeList({
  chosen,
  onChange,
}: {
  chosen: PurposeName;
  onChange(name: PurposeName): void;
}) {
  const t = useT();
  const language = useLanguage();
  return (
    <div className="export-choices">
      {READERS.map((reader) => (
        <fieldset key={reader}>
          <legend>{t(reader)}</legend>
          {NAMES.filter((name) => PURPOSES[name].reader === reader).map((name) => {
            const Icon = CHOICES[name].icon;
            return (
              <label key={name}>
                <input
                  type="radio"
                  name="export"
                  checked={name === chosen}
                  onChange={() => onChange(name)}
                />
                <Icon size={16} />
                {PURPOSES[name].title[language]}
              </label>
            );
          })}
        </fieldset>
      ))}
    </div>
  );
}

export function ExportDialog({ onClose }: { onClose(): void }) {
  const t = useT();
  const language = useLanguage();
  const [name, setName] = useState<PurposeName>("game");
  const [formId, setFormId] = useState<Form["id"]>();
  const [error, setError] = useState<unknown>();
  const busy = useRunning(({ job }) => job !== undefined);
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void Object.assign(isOpen, { current: false });
  }, []);
  const { forms, refusesErrors, map, pages } = CHOICES[name];
  const { title, reader, use, givesAway } = PURPOSES[name];
  const form = forms.find(({ id }) => id === formId) ?? forms[0];
  const prints = form.id === "pdf" && !isDesktop();
  const refused = useErrors().length > 0 && refusesErrors;
  const everyone = useInvestigators();
  const [chosen, setChosen] = useState<string>();
  // A PDF is printed, and so made one at a time.
  const readers = [
    ...(form.id !== "pdf" && everyone.length > 1
      ? [{ value: undefined, label: t("everyone") }]
      : []),
    ...everyone,
  ];
  const one = (readers.find(({ value }) => value === chosen) ?? readers[0])?.value;
  const investigators = name !== "secrets" ? [] : one ? [one] : everyone.map(({ value }) => value);

  const run = async () => {
    setError(undefined);
    const written = await runExport(() => form.run(investigators)).catch((error) =>
      (isOpen.current ? setError : showError)(error),
    );
    if (!written) return;
    toast(t("done", { name: written }), { tone: "success" });
    passFirstStep("export");
    if (isOpen.current) onClose();
  };

  return (
    <Dialog
      title={t("export")}
      className="export-dialog"
      onClose={onClose}
      footer={
        <>
          <p role="alert" className="export-error spacer">
            {refused ? t("refused") : Boolean(error) && errorText(error)}
          </p>
          <ExportProgress />
          {busy ? (
            <Button onClick={onClose}>{t("meanwhile")}</Button>
          ) : (
            <CancelButton onClick={onClose} />
          )}
          <Button variant="primary" disabled={busy || refused} onClick={run}>
            {t(prints ? "printAction" : "export")}
          </Button>
        </>
      }
    >
      <Readiness onLeave={onClose} />
      <div className="export-body">
        <PurposeList
          chosen={name}
          onChange={(chosen) => {
            setName(chosen);
            setError(undefined);
          }}
        />
        <section className="export-detail stack" aria-label={title[language]}>
          <h3>{title[language]}</h3>
          <p>{use[language]}</p>
          {reader === "player" ? (
            <div className="export-reveals">
              <strong className="row">
                <Eye size={14} />
                {t("givesAway")}
              </strong>
              {givesAway[language]}
            </div>
          ) : (
            <KeeperOnly title={t("givesAway")}>{givesAway[language]}</KeeperOnly>
          )}
          {forms.length > 1 && (
            <Segmented
              label={t("format")}
              value={form.id}
              options={forms.map(({ id }) => ({ value: id, label: FORM_NAMES[id] }))}
              onChange={setFormId}
            />
          )}
          <p className="muted">{t(prints ? "pdfByPrinting" : form.id)}</p>
          {name === "secrets" && (
            <Field label={t("whose")}>
              <Select value={one} options={readers} onChange={setChosen} />
            </Field>
          )}
          {name === "book" && <BookOptions onLeave={onClose} />}
          {name === "handouts" && <KnownPlaces />}
          {map && <MapPreview audience={map} />}
        </section>
        {pages && !refused && (
          <BookPreview key={name} audience={pages} investigator={investigators[0]} />
        )}
      </div>
    </Dialog>
  );
}
