import { Button } from "../../ui";
import { useT } from "./messages";
import { cancelExport, useRunning } from "./running";
import "./export.css";

/** In the status bar, and in the dialog's footer. */
export default function ExportProgress() {
  const t = useT();
  const { job, progress, seconds } = useRunning();
  if (!job) return null;
  const { stage, done = 0, total = 0 } = progress ?? {};
  return (
    <span className="export-progress row">
      <progress aria-label={t("working")} value={done || undefined} max={total || undefined} />
      {t(stage ?? "working", { done, total })}
      {seconds > 0 && <span className="muted">{t("elapsed", { seconds })}</span>}
      <Button size="sm" onClick={cancelExport}>
        {t("stop")}
      </Button>
    </span>
  );
}
