import { mergeProjects, NO_BASE, sameJson, shareStructure } from "@casewright/engine/files";
import type { Project } from "@casewright/schemas";
import { Equal, History } from "lucide-react";
import { useCallback, useMemo, useState } from "react";
import { useLanguage } from "../../../i18n";
import { formatTime } from "../../../i18n/format-time";
import { Button, Dialog, EmptyState, toast } from "../../../ui";
import {
  closeDialog,
  errorText,
  getProject,
  json,
  keepVersion,
  projectApi,
  replaceProject,
  showError,
  useDocument,
  type Version,
} from "../../../workbench";
import { useLoaded } from "../useLoaded";
import { Compared, Differences } from "./Differences";
import { useT } from "./messages";
import { restoreOne } from "./restore";

const listVersions = () => json(projectApi().history.$get());

export function HistoryDialog() {
  const t = useT();
  const language = useLanguage();
  const listed = useLoaded(listVersions);
  const [relisted, setRelisted] = useState<Version[]>();
  const versions = relisted ?? listed.value;
  const [picked, setPicked] = useState<string>();
  const name = picked ?? versions?.[0]?.name;
  const loaded = useLoaded(
    useCallback(
      async () => (name ? json(projectApi().version.$get({ query: { name } })) : undefined),
      [name],
    ),
  );
  const old = loaded.loading || loaded.error ? undefined : loaded.value;
  const error = listed.error ?? loaded.error;

  const keepNow = async () => {
    await keepVersion(getProject(), "manual");
    setRelisted(await listVersions());
  };
  const restore = (project: Project) => {
    keepVersion(getProject(), "restore").catch(showError);
    replaceProject(t("restoring"), shareStructure(getProject(), project));
    toast(t("restored"), { tone: "success" });
  };
  const restoreAll = () => {
    if (old) restore(old);
    closeDialog();
  };

  return (
    <Dialog
      size="lg"
      title={t("historyTitle")}
      description={t("historyHint")}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={() => keepNow().catch(showError)}>{t("keepNow")}</Button>
          <span className="spacer" />
          <Button onClick={closeDialog}>{t("close")}</Button>
          <Button variant="primary" disabled={!old} onClick={restoreAll}>
            {t("restoreAll")}
          </Button>
        </>
      }
    >
      <div className="project-split">
        <nav aria-label={t("versions")}>
          {versions?.map((version) => (
            <button
              key={version.name}
              type="button"
              className="project-row"
              aria-current={version.name === name}
              onClick={() => setPicked(version.name)}
            >
              <span>{formatTime(version.time, language)}</span>
              <span className="muted">{t(version.reason)}</span>
            </button>
          ))}
        </nav>
        <section aria-label={t("differences")} className="versions-comparison">
          {Boolean(error) && (
            <p role="alert" className="project-error">
              {errorText(error)}
            </p>
          )}
          {versions?.length === 0 && (
            <EmptyState icon={History} title={t("noVersions")}>
              {t("noVersionsHint")}
            </EmptyState>
          )}
          {old && <Comparison old={old} restore={restore} />}
        </section>
      </div>
    </Dialog>
  );
}

function Comparison({ old, restore }: { old: Project; restore(project: Project): void }) {
  const t = useT();
  const now = useDocument();
  const { conflicts } = useMemo(() => mergeProjects(NO_BASE, now, old), [now, old]);
  if (conflicts.length === 0)
    return <EmptyState icon={Equal} title={t(sameJson(now, old) ? "same" : "orderOnly")} />;
  return (
    <Differences
      differences={conflicts}
      theirs={old}
      action={(difference) => (
        <Button size="sm" onClick={() => restore(restoreOne(now, old, difference))}>
          {t("restoreOne")}
        </Button>
      )}
    >
      {(difference) =>
        (["theirs", "mine"] as const).map((side) => (
          <div key={side}>
            <span className="muted">{t(side === "mine" ? "now" : "then")}</span>
            <Compared difference={difference} side={side} theirs={old} />
          </div>
        ))
      }
    </Differences>
  );
}
