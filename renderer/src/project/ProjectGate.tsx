import { faultText, type ProjectInfo, type Unreadable } from "@casewright/engine/files";
import { FileWarning } from "lucide-react";
import { Fragment, lazy, type ReactNode, Suspense } from "react";
import { useLanguage } from "../i18n";
import { Button, EmptyState } from "../ui";
import { useDialogs } from "./dialogs";
import { showError } from "./errors";
import { FolderPicker } from "./FolderPicker";
import { useT } from "./messages";
import { ProjectActions } from "./ProjectActions";
import { SaveTrouble } from "./SaveTrouble";
import { showProject, showStartScreen, useSession } from "./session";
import { NewProjectDialog } from "./start/NewProjectDialog";
import { StartScreen } from "./start/StartScreen";
import "./project.css";

const DIALOGS = {
  new: NewProjectDialog,
  conflict: lazy(() => import("./versions/ConflictDialog")),
  history: lazy(() => import("./versions/HistoryDialog")),
  mend: lazy(() => import("./MendDialog")),
};

/** Shows the editor while a project is open, and otherwise the way to one. */
export function ProjectGate({ children }: { children: ReactNode }) {
  const info = useSession((session) => session.info);
  const broken = useSession((session) => session.broken);
  const { shown, pick } = useDialogs();
  const Shown = shown && DIALOGS[shown];
  return (
    <>
      {!info ? (
        <StartScreen />
      ) : broken ? (
        <Broken info={info} {...broken} />
      ) : (
        <div className="project-window">
          <ProjectActions />
          <SaveTrouble />
          <Fragment key={info.id}>{children}</Fragment>
        </div>
      )}
      <Suspense>{Shown && <Shown />}</Suspense>
      {pick && <FolderPicker {...pick} />}
    </>
  );
}

function Broken({ info, fault, mend }: Unreadable & { info: ProjectInfo }) {
  const t = useT();
  const language = useLanguage();
  const actions = (
    <>
      <Button onClick={showStartScreen}>{t("closeProject")}</Button>
      <Button onClick={() => showProject(info).catch(showError)}>{t("retry")}</Button>
      {mend && (
        <Button variant="primary" onClick={() => useDialogs.setState({ shown: "mend" })}>
          {t("mend")}
        </Button>
      )}
    </>
  );
  return (
    <main className="project-broken">
      <EmptyState icon={FileWarning} title={t("brokenTitle")} action={actions}>
        <p role="alert">{faultText(fault, language)}</p>
      </EmptyState>
    </main>
  );
}
