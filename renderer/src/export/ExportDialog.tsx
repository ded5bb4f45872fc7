import { FileJson, Folder, Package } from "lucide-react";
import { useState } from "react";
import { errorText } from "../project";
import { Button, Dialog, toast } from "../ui";
import { useT } from "./messages";
import { exportFile, exportFolder } from "./run-export";
import "./export.css";

const CHOICES = [
  { id: "bundle", icon: Package, run: () => exportFile("bundle") },
  { id: "folder", icon: Folder, run: exportFolder },
  { id: "json", icon: FileJson, run: () => exportFile("json") },
] as const;

export function ExportDialog({ onClose }: { onClose(): void }) {
  const t = useT();
  const [choice, setChoice] = useState<(typeof CHOICES)[number]>(CHOICES[0]);
  const [error, setError] = useState<unknown>();
  const [busy, setBusy] = useState(false);

  const run = async () => {
    setBusy(true);
    const name = await choice.run().catch(setError);
    setBusy(false);
    if (!name) return;
    toast(t("done", { name }), { tone: "success" });
    onClose();
  };

  return (
    <Dialog
      title={t("export")}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t("cancel")}</Button>
          <Button variant="primary" disabled={busy} onClick={run}>
            {t("export")}
          </Button>
        </>
      }
    >
      <div role="radiogroup" aria-label={t("format")} className="export-choices">
        {CHOICES.map((option) => (
          <label key={option.id}>
            <option.icon size={20} />
            <span>
              <strong>{t(option.id)}</strong>
              <span className="muted">{t(`${option.id}Hint`)}</span>
            </span>
            <input
              type="radio"
              name="format"
              checked={option === choice}
              onChange={() => {
                setChoice(option);
                setError(undefined);
              }}
            />
          </label>
        ))}
      </div>
      {Boolean(error) && (
        <p role="alert" className="export-error">
          {errorText(error)}
        </p>
      )}
    </Dialog>
  );
}
